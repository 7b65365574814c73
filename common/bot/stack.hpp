#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/bot/style.hpp"
#include "common/game/board.hpp"
#include "common/game/piece.hpp"

namespace interlace {

/// What would come of a piece settling somewhere.
struct Verdict {
  int cost = 0;  // how much worse the stack gets
  int rows = 0;  // that it clears
};

/// The settled cells as a word for each column, with the floor at bit 0, so that judging a place takes a few
/// dozen instructions. Each section is judged as a board of its own, since it clears alone.
class Stack {
 public:
  Stack(const Board& board, const Rules& rules, const StackCosts& costs);

  /// The piece must fit.
  Verdict judge(const Piece& piece) const;
  /// The cost of the best place for a shape that is dropped into the same section after the piece has
  /// settled.
  int cost_of_next(const Piece& piece, ShapeId next, int row_gain) const;

 private:
  using Column = std::uint64_t;

  struct Section {
    Columns columns;
    int floor = 0;  // the height of its rock, up to which nothing clears
    int cost = 0;
  };

  /// Leaves the section in `trial_` as it would be with the piece, less the rows that clear, which it
  /// returns.
  Column try_in(const Section& section, const Piece& piece) const;

  int cost_of(std::span<const Column> section) const;

  int height_;
  ShapeSet shapes_;
  StackCosts costs_;
  std::vector<Column> columns_;
  std::vector<Section> sections_;
  mutable std::vector<Column> trial_;
};

}  // namespace interlace
