#pragma once

#include <cstdint>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/piece.hpp"

namespace interlace {

/// The board with its falling pieces. It knows which piece covers each cell, so that the cost of a move
/// depends on what it touches and not on how many play.
class Field {
 public:
  Field(Board board, ShapeSet shapes);

  const Board& board() const { return board_; }
  Board& board() { return board_; }
  const ShapeSet& shapes() const { return shapes_; }
  SeatSet falling() const { return falling_; }
  /// The piece that is falling, or else the last one that was.
  const Piece& piece(Seat seat) const { return pieces_[seat]; }
  auto cells(const Piece& piece) const { return cells_of(piece, shapes_); }

  /// On the board and clear of settled cells. Falling pieces play no part.
  bool fits(const Piece& piece) const;
  bool grounded(const Piece& piece) const { return !fits(moved(piece, Action::down)); }
  /// The seats whose falling pieces cover a cell of this one, which must be on the board.
  SeatSet covering(const Piece& piece) const;
  /// Fits, and covers no falling piece but the seat's own.
  bool has_room(Seat seat, const Piece& piece) const {
    return fits(piece) && covering(piece).without(seat).empty();
  }
  /// Where the piece would come to rest on the settled cells.
  Piece landing(Piece piece) const;

  /// Gives the seat this piece, in place of any other. It must have room.
  void place(Seat seat, const Piece& piece);
  void remove(Seat seat);
  /// Moves all the group's pieces at once.
  void move(SeatSet group, Action move);

 private:
  static constexpr std::uint8_t uncovered = max_seats;

  void mark(const Piece& piece, std::uint8_t with);

  Board board_;
  ShapeSet shapes_;
  SeatSet falling_;
  BySeat<Piece> pieces_{};
  std::vector<std::uint8_t> cover_;
};

}  // namespace interlace
