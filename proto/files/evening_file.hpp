#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/cup.hpp"
#include "common/game/hall.hpp"
#include "common/game/standing.hpp"
#include "common/game/strength.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {

inline constexpr int evening_format = 2;
/// By a room, whether or not they are there. It is more than its seats and its connections.
inline constexpr std::size_t most_people_known = 1536;
/// For each of them, not counting those who have points.
inline constexpr std::size_t most_players_known = 16;

inline constexpr Range cup_points_range{0, 1'000'000};

struct SavedPlayer {
  int line = 0;
  std::string name;
  std::optional<Seat> seat;
  std::optional<Team> team;
  int handicap = 0;
  int points = 0;
  int gained = 0;
  std::optional<std::string> asked;  // a name that waits for approval

  bool operator==(const SavedPlayer&) const = default;
};

struct SavedPerson {
  PersonNumber number = 0;
  // Digests, or empty.
  std::string id;
  std::string device;
  std::string address;  // only where a ban or a mute has nothing else to go by
  std::optional<Strength> bot;
  bool returns = false;  // is expected back
  int arrival = 0;
  bool plays = false;
  bool admin = false;
  bool muted = false;
  bool banned = false;
  std::vector<SavedPlayer> players;
  TableNumber table = 1;

  bool operator==(const SavedPerson&) const = default;
};

struct CupPlan {
  int rounds = 0;  // 0 for no cup
  int played = 0;
  bool mix = false;
  RulesChange mix_settings;

  bool operator==(const CupPlan&) const = default;
};

/// What the host has chosen for the rounds to come.
struct Programme {
  std::optional<Rules> rules;  // of the next round, if anyone has chosen them
  CupPlan cup;
  bool host_only = false;

  bool operator==(const Programme&) const = default;
};

/// All that a room needs to go on after a restart.
struct Evening {
  std::optional<Programme> programme;  // without it, the command's
  bool locked = false;
  bool chat = true;
  bool spectators_muted = false;
  PersonNumber appointed = 0;
  int last_number = 0;
  std::vector<SavedPerson> people;
  bool stages_open = false;
  bool listed = false;
  std::optional<CrowdRules> crowd;  // without them, the command's

  bool has_cup_under_way() const { return programme && programme->cup.played > 0; }
  bool operator==(const Evening&) const = default;
};

/// What a server was started with, by which it knows its own file from those of others in the folder.
struct ServerCommand {
  std::string name;  // empty if it is not known
  std::string bind;
  int port = 0;  // as asked for, so 0 is any
  Rules rules;
  std::optional<int> cup_rounds;
  bool cup_mix = false;
  bool host_only = false;
  CrowdRules crowd;

  bool operator==(const ServerCommand&) const = default;
};

/// A file of `cups/` or `rooms/`, as docs/files.md has it.
struct SavedEvening {
  std::int64_t saved = 0;  // in seconds since 1970
  ServerCommand command;
  int port = 0;  // that the server got
  Evening evening;

  bool operator==(const SavedEvening&) const = default;
};

std::string encode_evening(const SavedEvening& saved);
/// Of any format up to today's. Throws BadValue.
SavedEvening read_evening(const JsonValue& json);

}  // namespace interlace
