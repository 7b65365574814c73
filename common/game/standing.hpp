#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/board.hpp"

namespace interlace {

/// 0 or 1.
using Team = int;
inline constexpr int max_teams = 2;
/// A seat's points count once more for each step of its handicap.
inline constexpr int max_handicap = 5;

/// How a round of Cargo is going.
struct Haul {
  int delivered = 0;
  int lost = 0;
  int streak = 0;  // deliveries since the last loss
  int most_lives = 0;
  int rows_to_life = 0;      // still to clear for the next life
  std::optional<int> total;  // of a stage: all its crates
  std::optional<int> stars;  // of a stage: earned so far
  // Among the lost:
  int broken = 0;
  int too_heavy = 0;  // safes that nobody moved

  bool operator==(const Haul&) const = default;
};

struct TeamStanding {
  std::int64_t score = 0;
  int crates = 0;
  std::vector<Columns> ground;

  bool operator==(const TeamStanding&) const = default;
};

/// The figures of a round, which its mode keeps and judges.
struct Standing {
  int width = 0;  // of the board
  int tick = 0;
  std::int64_t score = 0;
  int lines = 0;
  std::optional<int> lives;
  std::optional<Haul> haul;
  std::vector<TeamStanding> teams;
};

}  // namespace interlace
