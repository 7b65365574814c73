#pragma once

#include "client/draw/board/viewport.hpp"

// `scale` is pixels for each unit: a cell is a whole number of pixels.

namespace interlace {

/// At least `sight` cells about `middle`. Rows that do not fit lie outside the area.
Viewport shot_around(const Board& board, Vec middle, Vec sight, const Rect& area, float scale);
/// The board's whole height from its first column, for a director to move along it.
Viewport wide_shot(const Board& board, const Rect& area, float scale);

}  // namespace interlace
