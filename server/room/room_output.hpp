#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include <optional>
#include "common/game/step.hpp"
#include "proto/files/evening_file.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// One connection. Numbers rise, and are never used again.
using ConnectionId = std::uint64_t;

/// The connection is to be sent the state now, changed or not.
struct ShowState {};
/// The room has forgotten the connection.
struct HangUp {};

struct Reply {
  ConnectionId to = 0;
  std::variant<ServerMessage, ShowState, HangUp> what;
};

/// The last of a round's records. The view's phase is `playing` if the round was abandoned.
struct RoundEnded {
  View view;
  RoundResult result;
  int players = 1;  // the most who were in the round at one time
};

/// A round gives a Setup, its Steps and a RoundEnded.
using Record = std::variant<Setup, Step, RoundEnded>;

/// All that a room has to tell the world.
struct RoomOutput {
  std::vector<Reply> replies;
  std::vector<Event> events;
  std::vector<Event> yard_events;
  std::vector<Record> records;
  std::shared_ptr<const Evening> evening;  // to be saved, if it has changed
  std::optional<StageStars> stars;         // likewise
  std::vector<std::string> log;

  void send(ConnectionId id, ServerMessage message) { replies.push_back({id, std::move(message)}); }
};

}  // namespace interlace
