#pragma once

#include "common/game/crate.hpp"
#include "common/game/field.hpp"

namespace interlace {

/// The moves for which a crate's weight counts.
inline bool is_heaving(Action move) {
  return move == Action::left || move == Action::right || move == Action::up;
}

/// Those of `among` from which a push with this shift would reach the piece.
PieceSet pieces_behind(const Field& field, PieceId id, Action move, PieceSet among);

/// Fills in who has lined up at a safe, and where the next should go.
void show_line_up(const Field& field, Crate& safe);

}  // namespace interlace
