#pragma once

#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The shape that each settled cell was part of. A view knows only owners, so this follows the events.
class SettledShapes {
 public:
  void observe(const View& view, std::span<const Event> events);
  /// Cells whose landing was not seen are given shapes in a pattern of bricks.
  ShapeId at(Cell cell) const;

 private:
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * width_ + cell.col; }
  void remove_row(int row, Columns section);

  int width_ = 0;
  int height_ = 0;
  std::vector<ShapeId> shapes_;
};

}  // namespace interlace
