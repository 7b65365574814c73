#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "common/base/shared.hpp"
#include "common/game/campaign.hpp"
#include "common/game/cup.hpp"
#include "common/game/hall.hpp"
#include "common/game/strength.hpp"

// What a room adds to the view of a game. No rule reads or writes any of it.

namespace interlace {

/// How often a guest may pause one round.
inline constexpr int pauses_per_round = 3;

/// Why a seat is on the bench.
enum class WaitsFor : std::uint8_t { room, next_round };

constexpr auto keywords(WaitsFor /*tag*/) {
  return std::to_array<std::string_view>({"room", "next_round"});
}

struct SeatInRoom {
  PersonNumber person = 0;
  std::int64_t ack = 0;
  bool idle = false;  // away, and yet connected
  bool bot = false;
  std::optional<Strength> strength;  // of a bot
  bool ready = false;
  bool muted = false;
  int pauses_left = pauses_per_round;
  std::optional<WaitsFor> waits_for;

  bool operator==(const SeatInRoom&) const = default;
};

struct RoomView {
  bool paused = false;
  std::optional<std::string> paused_by;
  bool pause_locked = false;  // only the host may resume
  int countdown = 0;
  std::optional<std::string> demo;  // that everyone is shown before it
  std::optional<Seat> host;
  bool host_only = false;
  bool locked = false;
  bool chat = true;
  bool listed = false;
  Naming names = Naming::own;
  int auto_next = 0;
  std::optional<int> next_in;  // seconds until that starts the next round
  std::optional<HallView> hall;
  Shared<Cup> cup;
  Shared<Campaign> campaign;  // between rounds
  bool is_yard = false;       // this is the view of the lobby's yard, and not the room's

  bool operator==(const RoomView&) const = default;
};

}  // namespace interlace
