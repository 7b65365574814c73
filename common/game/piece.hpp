#pragma once

#include <ranges>

#include "common/game/action.hpp"
#include "common/game/shape.hpp"

namespace interlace {

struct Piece {
  ShapeId shape = 0;
  int row = 0;  // of the box's top left corner, which may hang over an edge
  int col = 0;
  int rotation = 0;

  bool operator==(const Piece&) const = default;
};

/// The cells of the board that the piece covers.
inline auto cells_of(const Piece& piece, const ShapeSet& shapes) {
  return shapes[piece.shape].rotations[piece.rotation] |
         std::views::transform([corner = Cell{piece.row, piece.col}](Cell cell) { return corner + cell; });
}

inline Piece shifted(Piece piece, Cell by) {
  piece.row += by.row;
  piece.col += by.col;
  return piece;
}

/// The piece after one step of the action, whatever is in the way.
inline Piece moved(Piece piece, Action move) {
  switch (move) {
    case Action::left: --piece.col; break;
    case Action::right: ++piece.col; break;
    case Action::down:
    case Action::drop: ++piece.row; break;
    case Action::up: --piece.row; break;
    case Action::cw: piece.rotation = (piece.rotation + 1) % rotation_count; break;
    case Action::ccw: piece.rotation = (piece.rotation + rotation_count - 1) % rotation_count; break;
    case Action::hold: break;
  }
  return piece;
}

}  // namespace interlace
