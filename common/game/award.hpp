#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/game/seat.hpp"

namespace interlace {

/// What an award is for, from the most sought after to the least. docs/party.md says what each counts.
enum class AwardKind : std::uint8_t {
  bully,
  helper,
  chain,
  thief,
  courier,
  big_clear,
  streak,
  finisher,
  sweeper,
  forklift,
  comeback,
  pinball,
  wall,
  builder,
  slammer,
  spinner,
  traveller,
  climber,
  planner
};

constexpr auto keywords(AwardKind /*tag*/) {
  return std::to_array<std::string_view>({"bully", "helper", "chain", "thief", "courier", "big_clear",
                                          "streak", "finisher", "sweeper", "forklift", "comeback", "pinball",
                                          "wall", "builder", "slammer", "spinner", "traveller", "climber",
                                          "planner"});
}

/// A round has no more than this.
inline constexpr int max_awards = max_seats;

struct Award {
  AwardKind kind = AwardKind::bully;
  Seat seat = 0;
  std::int64_t count = 0;  // of what the kind counts
  int place = 1;           // one more than the number of seats with a higher count

  bool operator==(const Award&) const = default;
};

}  // namespace interlace
