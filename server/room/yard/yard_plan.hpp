#pragma once

#include "common/game/view.hpp"

// Where things begin in the yard. Its places are numbered from 0, eight to a bay: left and right of the ship,
// from the quay upwards.

namespace interlace {

inline constexpr int yard_bay_width = 24;

/// The rows and columns that so many places need.
Cell yard_size(int places);
/// With room for so many places, and nothing in it but the quays.
View empty_yard(int places);
/// A column of the place's bay.
int yard_lane(int place);
Piece yard_piece(const GameView& yard, int place, Seat seat);
/// Its id is its owner's seat.
Crate yard_crate(const GameView& yard, int place, Seat owner);
Crate yard_safe(const GameView& yard, int bay);

}  // namespace interlace
