#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/view.hpp"

// The messages of docs/protocol.md that are about a server's rooms and a room's tables.

namespace interlace {

inline TableNumber table_of(const View& view) {
  return view.hall ? view.hall->table : 1;
}

struct SetTables {
  int size = 0;  // 0 for one board

  bool operator==(const SetTables&) const = default;
};

struct SetNames {
  Naming names = Naming::own;

  bool operator==(const SetNames&) const = default;
};

/// Answers the wish of a line's player for a name.
struct Approve {
  int line = 0;
  std::string name;  // as the host has read it
  bool approved = true;

  bool operator==(const Approve&) const = default;
};

struct SetAutoNext {
  int seconds = 0;

  bool operator==(const SetAutoNext&) const = default;
};

struct SetListed {
  bool listed = true;

  bool operator==(const SetListed&) const = default;
};

struct RosterEntry {
  int line = 0;
  PersonNumber person = 0;
  std::string name;
  std::optional<std::string> asked;  // a name that waits for approval
  TableNumber table = 1;
  int points = 0;
  bool away = false;
  bool muted = false;

  bool operator==(const RosterEntry&) const = default;
};

/// For the host: the seated people of all tables.
struct Roster {
  std::vector<RosterEntry> players;

  bool operator==(const Roster&) const = default;
};

struct TableSketch {
  TableNumber table = 1;
  Phase phase = Phase::lobby;
  std::vector<std::string> names;
  std::int64_t score = 0;
  std::optional<int> place;
  std::vector<std::string> rows;  // with what is falling; none in the lobby

  bool operator==(const TableSketch&) const = default;
};

/// For a projector: every table, small.
struct TableSketches {
  std::vector<TableSketch> tables;

  bool operator==(const TableSketches&) const = default;
};

struct RoomEntry {
  std::string room;  // its code
  std::string host;  // a name, or empty
  int players = 0;
  Phase phase = Phase::lobby;
  bool listed = false;

  bool operator==(const RoomEntry&) const = default;
};

struct RoomList {
  std::vector<RoomEntry> rooms;

  bool operator==(const RoomList&) const = default;
};

}  // namespace interlace
