#pragma once

#include <cstdint>

#include "common/game/game.hpp"

namespace interlace {

/// How far a puzzle's solution is followed when nobody is watching. A few lines can ask for a day of play.
inline constexpr std::int64_t most_moves = 1'500'000;

/// The work of playing a round, in moves: one for the board and for each falling piece in every step and
/// every tick that is run, and more for a piece that waits for room, is pushed or locks.
class MoveCount {
 public:
  /// After each step or tick.
  void add(const Game& game) {
    constexpr std::int64_t per_arrival = 4;
    constexpr std::int64_t per_push_or_lock = 30;
    moves_ += 1 + game.field().pieces().size() + (per_arrival * game.arrivals());
    for (const Event& event : game.events()) {
      if (const auto* push = std::get_if<Pushed>(&event)) moves_ += per_push_or_lock * push->moved.size();
      if (std::holds_alternative<Locked>(event)) moves_ += per_push_or_lock;
    }
  }

  bool is_too_many() const { return moves_ > most_moves; }

 private:
  std::int64_t moves_ = 0;
};

}  // namespace interlace
