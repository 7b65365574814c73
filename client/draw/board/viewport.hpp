#pragma once

#include <cmath>

#include "client/draw/canvas/geometry.hpp"
#include "client/languages/translator.hpp"
#include "common/game/board.hpp"
#include "common/game/piece.hpp"

namespace interlace {

/// Where on the canvas some columns of the board are drawn.
struct Viewport {
  Rect area;
  float cell = 1;
  float first_col = 0;

  Rect rect_of(Cell at) const {
    return {area.x + (real(at.col) - first_col) * cell, area.y + real(at.row) * cell, cell, cell};
  }
  Rect rect_of(Columns columns) const {
    return {rect_of(Cell{0, columns.first}).x, area.y, real(columns.last - columns.first) * cell, area.h};
  }
  Columns columns(const Board& board) const {
    return {std::max(0, static_cast<int>(first_col)),
            std::min(board.width(), static_cast<int>(std::ceil(first_col + area.w / cell)))};
  }
  /// The same, with everything shifted by so many cells.
  Viewport shifted(Vec cells) const { return {area.moved(cells * cell), cell, first_col}; }

  /// The smallest rectangle around the piece.
  Rect rect_of(const Piece& piece, const ShapeSet& shapes) const {
    Cell low{piece.row + box_size, piece.col + box_size};
    Cell high{piece.row, piece.col};
    for (const Cell at : cells_of(piece, shapes)) {
      low = {std::min(low.row, at.row), std::min(low.col, at.col)};
      high = {std::max(high.row, at.row), std::max(high.col, at.col)};
    }
    const Rect corner = rect_of(low);
    return {corner.x, corner.y, real(high.col - low.col + 1) * cell, real(high.row - low.row + 1) * cell};
  }
};

/// How a board is to be shown.
struct Look {
  bool classic = false;
  bool reduced_motion = false;
  SeatSet local;  // the pieces that the people at this window steer
  SeatSet loose;  // a puzzle's pieces that nobody steers
  Translator tr;
  std::optional<Columns> focus;  // of a highlight, which is shown in place of the whole
  std::optional<Viewport> shot;  // the director's, in place of any camera
  SeatSet unnamed;               // whose pieces get no tag
  bool projected = false;        // for a room: the whole board, and large names
  bool puzzle = false;           // all of the board shows, and a high stack is no danger
  std::optional<int> tick;       // of a live round, which runs on between states
  bool fills_screen = false;     // its harbour lies behind the whole window, and not only behind the board
};

}  // namespace interlace
