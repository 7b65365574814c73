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

SeatSet Field::covering(const Piece& piece) const {
  SeatSet seats;
  for (const Cell cell : cells(piece)) {
    if (const Seat seat = cover_[board_.index(cell)]; seat != uncovered) seats.insert(seat);
  }
  return seats;
}

Piece Field::landing(Piece piece) const {
  while (!grounded(piece)) ++piece.row;
  return piece;
}

void Field::place(Seat seat, const Piece& piece) {
  remove(seat);
  pieces_[seat] = piece;
  falling_.insert(seat);
  mark(piece, static_cast<std::uint8_t>(seat));
}

void Field::remove(Seat seat) {
  if (!falling_.contains(seat)) return;
  mark(pieces_[seat], uncovered);
  falling_.erase(seat);
}

void Field::move(SeatSet group, Action move) {
  for (const Seat seat : group) remove(seat);
  for (const Seat seat : group) place(seat, moved(pieces_[seat], move));
}

void Field::mark(const Piece& piece, std::uint8_t with) {
  for (const Cell cell : cells(piece)) cover_[board_.index(cell)] = with;
}

}  // namespace interlace
