#include "common/game/field.hpp"

#include <algorithm>
#include <utility>

namespace interlace {

Field::Field(Board board, ShapeSet shapes)
    : board_(std::move(board)),
      shapes_(std::move(shapes)),
      cover_(board_.index({board_.height(), 0}), uncovered) {}

bool Field::fits(const Piece& piece) const {
  return std::ranges::all_of(cells(piece), [&](Cell cell) { return board_.is_free(cell); });
}

PieceSet Field::covering(const Piece& piece) const {
  PieceSet found;
  for (const Cell cell : cells(piece)) {
    if (const std::uint8_t id = cover_[board_.index(cell)]; id != uncovered) found.insert(id);
  }
  return found;
}

PieceSet Field::covering(Cell cell) const {
  PieceSet found;
  if (board_.contains(cell) && cover_[board_.index(cell)] != uncovered)
    found.insert(cover_[board_.index(cell)]);
  return found;
}

Piece Field::landing(Piece piece) const {
  int rows = board_.height();
  for (const Cell cell : cells(piece)) {
    int below = 0;
    while (below < rows && board_.is_free({cell.row + below + 1, cell.col})) ++below;
    rows = below;
  }
  return shifted(piece, {rows, 0});
}

void Field::place(PieceId id, const Piece& piece) {
  remove(id);
  pieces_[id] = piece;
  falling_.insert(id);
  mark(piece, static_cast<std::uint8_t>(id));
}

void Field::remove(PieceId id) {
  if (!falling_.contains(id)) return;
  mark(pieces_[id], uncovered);
  falling_.erase(id);
}

void Field::move(PieceSet group, Action move) {
  for (const PieceId id : group) remove(id);
  for (const PieceId id : group) place(id, moved(pieces_[id], move));
}

void Field::mark(const Piece& piece, std::uint8_t with) {
  for (const Cell cell : cells(piece)) cover_[board_.index(cell)] = with;
}

}  // namespace interlace
