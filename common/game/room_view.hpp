#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "common/base/shared.hpp"
#include "common/game/campaign.hpp"
#include "common/game/cup.hpp"
#include "common/game/strength.hpp"

// What a room adds to the view of a game. No rule reads or writes any of it.

namespace interlace {

/// How often a guest may pause one round.
inline constexpr int pauses_per_round = 3;

struct SeatInRoom {
  PersonNumber person = 0;
  std::int64_t ack = 0;
  bool idle = false;  // away, and yet connected
  bool bot = false;
  std::optional<Strength> strength;  // of a bot
  bool ready = false;
  bool muted = false;
  int pauses_left = pauses_per_round;

  bool operator==(const SeatInRoom&) const = default;
};

struct RoomView {
  bool paused = false;
  std::optional<std::string> paused_by;
  bool pause_locked = false;  // only the host may resume
  int countdown = 0;
  std::optional<Seat> host;
  bool host_only = false;
  bool locked = false;
  bool chat = true;
  Shared<Cup> cup;
  Shared<Campaign> campaign;  // between rounds

  bool operator==(const RoomView&) const = default;
};

}  // namespace interlace
