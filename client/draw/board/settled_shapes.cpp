#include "client/draw/board/settled_shapes.hpp"

#include <algorithm>

namespace interlace {
namespace {

ShapeId brick_at(Cell cell) {
  const int course = cell.row / 2;
  return (4 * course + (cell.col + course) / 2) % 7;
}

}  // namespace

void SettledShapes::observe(const View& view, std::span<const Event> events) {
  const Board& board = view.board;
  if (board.width() != width_ || board.height() != height_) {
    width_ = board.width();
    height_ = board.height();
    shapes_.clear();
    for (int cell = 0; cell < width_ * height_; ++cell)
      shapes_.push_back(brick_at({cell / width_, cell % width_}));
  }
  for (const Event& event : events) {
    if (const auto* lock = std::get_if<Locked>(&event)) {
      if (!lock->piece || lock->piece->shape >= view.rules.pieces.size()) continue;
      for (const Cell cell : cells_of(*lock->piece, view.rules.pieces)) {
        if (board.contains(cell)) shapes_[index(cell)] = lock->piece->shape;
      }
    } else if (const auto* clear = std::get_if<Cleared>(&event)) {
      const auto sections = sections_of(width_, view.rules.section_width);
      if (clear->section >= std::ssize(sections)) continue;
      for (const int row : clear->rows) remove_row(row, sections[clear->section]);
    }
  }
}

ShapeId SettledShapes::at(Cell cell) const {
  return cell.row < height_ && cell.col < width_ ? shapes_[index(cell)] : brick_at(cell);
}

void SettledShapes::remove_row(int row, Columns section) {
  for (int to = std::min(row, height_ - 1); to > 0; --to) {
    for (int col = section.first; col < section.last; ++col) shapes_[index({to, col})] = at({to - 1, col});
  }
}

}  // namespace interlace
