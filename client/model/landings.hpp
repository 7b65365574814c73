#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

struct PieceLanding {
  Seat seat = 0;
  Piece piece;
  int fall = 0;  // rows, since the last view

  /// Gravity moves a piece one row at a time.
  bool is_drop() const { return fall > 1; }
};

/// Finds how far each piece fell as it settled. The server does not say, so that a predicted drop has its
/// weight at once.
class Landings {
 public:
  std::vector<PieceLanding> observe(const GameView& view, std::span<const Event> events);

 private:
  BySeat<std::optional<int>> rows_{};
};

}  // namespace interlace
