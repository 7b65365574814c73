#include "client/draw/board/settled_shapes.hpp"

#include <algorithm>

#include "client/draw/board/dockhand.hpp"

namespace interlace {
namespace {

Remnant brick_at(Cell cell) {
  const int course = cell.row / 2;
  const int brick = 4 * course + (cell.col + course) / 2;
  return {brick % 7, -1 - brick};
}

}  // namespace

void SettledShapes::observe(const View& view, std::span<const Event> events) {
  const Board& board = view.board;
  if (board.width() != width_ || board.height() != height_) {
    width_ = board.width();
    height_ = board.height();
    remnants_.clear();
    for (int cell = 0; cell < width_ * height_; ++cell)
      remnants_.push_back(brick_at({cell / width_, cell % width_}));
  }
  for (const Event& event : events) {
    if (const auto* lock = std::get_if<Locked>(&event)) {
      if (lock->piece && !lock->sank && lock->piece->shape < view.rules.pieces.size())
        add(*lock->piece, view);
    } else if (const auto* clear = std::get_if<Cleared>(&event)) {
      const auto sections = sections_of(width_, view.rules.section_width);
      if (clear->section >= std::ssize(sections)) continue;
      for (const int row : clear->rows) remove_row(row, sections[clear->section]);
    }
  }
}

Remnant SettledShapes::at(Cell cell) const {
  return cell.row < height_ && cell.col < width_ ? remnants_[index(cell)] : brick_at(cell);
}

void SettledShapes::add(const Piece& piece, const View& view) {
  using enum Remnant::Feature;
  const auto& cells = view.rules.pieces[piece.shape].rotations[piece.rotation];
  const Anatomy anatomy = anatomy_of(cells);
  ++bodies_;
  for (const Cell cell : cells) {
    Remnant remnant{piece.shape, bodies_, cell == anatomy.mark ? mark : none};
    if (cell == anatomy.face) remnant.feature = anatomy.straddles ? straddling_face : face;
    const Cell at = cell + Cell{piece.row, piece.col};
    if (view.board.contains(at)) remnants_[index(at)] = remnant;
  }
}

void SettledShapes::remove_row(int row, Columns section) {
  for (int to = std::min(row, height_ - 1); to > 0; --to) {
    for (int col = section.first; col < section.last; ++col) remnants_[index({to, col})] = at({to - 1, col});
  }
}

}  // namespace interlace
