#pragma once

#include <cstdint>
#include <vector>

#include "common/game/view.hpp"

namespace interlace {

/// A seat's piece or a crate, which slide and are pushed alike.
struct FallingPiece {
  PieceId id = 0;
  Piece piece;
  std::int64_t serial = 0;  // tells a seat's piece from its last
};

inline std::vector<FallingPiece> falling_pieces(const View& view) {
  std::vector<FallingPiece> pieces;
  pieces.reserve(view.seats.size() + view.crates.size());
  for (const SeatView& seat : view.seats) {
    if (seat.piece) pieces.push_back({seat.seat, *seat.piece, seat.serial});
  }
  for (const Crate& crate : view.crates) pieces.push_back({crate_piece(crate.id), crate.piece});
  return pieces;
}

}  // namespace interlace
