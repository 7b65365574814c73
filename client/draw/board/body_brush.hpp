#pragma once

#include <span>

#include "client/draw/canvas/canvas.hpp"
#include "common/game/shape.hpp"

namespace interlace {

/// Which of the eight cells around a cell belong to the same body.
class Joins {
 public:
  Joins() = default;
  template <class Belongs>
  Joins(Cell at, const Belongs& belongs) {
    for (int row = -1; row <= 1; ++row) {
      for (int col = -1; col <= 1; ++col) bits_ |= belongs(at + Cell{row, col}) ? bit({row, col}) : 0;
    }
  }
  bool has(Cell way) const { return (bits_ & bit(way)) != 0; }

 private:
  static unsigned bit(Cell way) { return 1U << static_cast<unsigned>(3 * way.row + way.col + 4); }

  unsigned bits_ = 0;
};

Joins joins_within(std::span<const Cell> body, Cell at);

/// Draws bodies of any shape a cell at a time, from the quarters of dockhand.svg and dockhand_rim.svg.
class BodyBrush {
 public:
  BodyBrush(Canvas& canvas, float cell) : canvas_(&canvas), cell_(cell) {}

  void paint(const Rect& cell, Joins joins, Color color);
  /// The colour alone.
  void wash(const Rect& cell, Joins joins, Color color);
  /// A line along the body's edge, moved outwards by `reach`.
  void rim(const Rect& cell, Joins joins, Color color, float reach = 0);

 private:
  void quarters(const Rect& sheet, const Rect& cell, Joins joins, Color tint);

  Canvas* canvas_;
  float cell_;
  Rect ink_;  // these two are looked up when first needed
  Rect rim_;
};

}  // namespace interlace
