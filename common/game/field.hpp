#pragma once

#include <cstdint>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/piece.hpp"
#include "common/game/piece_set.hpp"

namespace interlace {

/// The board with its falling pieces. It knows which piece covers each cell, so that the cost of a move
/// depends on what it touches and not on how many play.
class Field {
 public:
  Field(Board board, ShapeSet shapes);

  const Board& board() const { return board_; }
  Board& board() { return board_; }
  const ShapeSet& shapes() const { return shapes_; }
  PieceSet pieces() const { return falling_; }
  /// The seats that have a falling piece.
  SeatSet falling() const { return falling_.seats; }
  CrateSet crates() const { return falling_.crates; }
  /// The piece that is falling, or else the last one that was.
  const Piece& piece(PieceId id) const { return pieces_[id]; }
  auto cells(const Piece& piece) const { return cells_of(piece, shapes_); }

  /// On the board and clear of settled cells. Falling pieces play no part.
  bool fits(const Piece& piece) const;
  bool grounded(const Piece& piece) const { return !fits(moved(piece, Action::down)); }
  /// The falling pieces that cover a cell of this one, which must be on the board.
  PieceSet covering(const Piece& piece) const;
  /// The one that covers this cell, if any does. The cell may be off the board.
  PieceSet covering(Cell cell) const;
  /// Fits, and covers no falling piece but the one with this id.
  bool has_room(PieceId id, const Piece& piece) const {
    return fits(piece) && covering(piece).without(id).empty();
  }
  /// Where the piece would come to rest on the settled cells.
  Piece landing(Piece piece) const;

  /// Puts the piece on the board, in place of any other with its id. It must have room.
  void place(PieceId id, const Piece& piece);
  void remove(PieceId id);
  /// Moves all the group's pieces at once.
  void move(PieceSet group, Action move);

 private:
  static constexpr std::uint8_t uncovered = max_pieces;

  void mark(const Piece& piece, std::uint8_t with);

  Board board_;
  ShapeSet shapes_;
  PieceSet falling_;
  ByPiece<Piece> pieces_{};
  std::vector<std::uint8_t> cover_;
};

}  // namespace interlace
