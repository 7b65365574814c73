#pragma once

#include "client/draw/camera.hpp"

namespace interlace {

/// The board's whole height about these columns, with as many beside them as fit.
Framing frame_close_up(const Board& board, Columns action, const Rect& area, float scale);

}  // namespace interlace
