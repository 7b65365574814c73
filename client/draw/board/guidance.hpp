#pragma once

#include "common/game/view.hpp"

// What a player is told of where crates must go.

namespace interlace {

Piece landing_of(const Crate& crate, const Board& board);
/// If it fell now. Being over its dock is not enough: a roof or a shut gate may be in the way.
bool would_be_delivered(const Crate& crate, const Board& board);
/// Those that get a guide: the nearest to each of these seats, or in the yard their own. A spectator is
/// guided only while there is one crate.
CrateSet guided_crates(const View& view, SeatSet seats);
/// Whether there are docks to tell apart.
bool needs_letters(const View& view);

}  // namespace interlace
