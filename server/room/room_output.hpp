#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "common/game/step.hpp"
#include "proto/files/evening_file.hpp"
#include "proto/wire/messages.hpp"
#include "server/room/shelf/errands.hpp"

namespace interlace {

/// One connection. Numbers rise, and are never used again.
using ConnectionId = std::uint64_t;

/// The connection is to be sent the state now, changed or not.
struct ShowState {};
/// Its states are of this table from now on. The first is a snapshot.
struct ShowTable {
  TableNumber table = 1;
};
/// The room has forgotten the connection.
struct HangUp {};

struct Reply {
  ConnectionId to = 0;
  std::variant<ServerMessage, ShowState, ShowTable, HangUp> what;
};

/// The last of a round's records. The view's phase is `playing` if the round was abandoned.
struct RoundEnded {
  View view;
  RoundResult result;
  int players = 1;  // the most who were in the round at one time
};

/// A round gives a Setup, its Steps and a RoundEnded.
using Record = std::variant<Setup, Step, RoundEnded>;

/// All that has changed in a view, after actions that have only moved pieces.
struct Moves {
  int tick = 0;
  std::vector<SeatView> seats;
  std::vector<Crate> crates;  // all of them, if any seat has moved
};

/// What has happened at one table.
struct TableOutput {
  TableNumber table = 1;
  bool is_stirred = false;  // anything in the view may have changed
  SeatSet moved;            // otherwise only the tick, these seats and the crates have
  bool has_ticked = false;
  std::vector<Event> events;
  std::vector<Event> yard_events;
  std::vector<Record> records;

  bool has_news() const { return is_stirred || has_ticked || !moved.empty() || !records.empty(); }
};

/// All that a room has to tell the world.
struct RoomOutput {
  std::vector<Reply> replies;
  std::vector<TableOutput> tables;         // those that have news
  std::shared_ptr<const Evening> evening;  // to be saved, if it has changed
  std::optional<StageStars> stars;         // likewise
  std::vector<ShelfErrand> errands;
  std::vector<std::string> log;

  void send(ConnectionId id, ServerMessage message) { replies.push_back({id, std::move(message)}); }
};

}  // namespace interlace
