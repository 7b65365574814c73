#pragma once

#include "client/draw/board/settled_shapes.hpp"
#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"

namespace interlace {

/// The settled cells: rock, and dockhands asleep. They are dull, so that what can still be pushed stands out.
void draw_heap(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
               const SettledShapes& shapes);

}  // namespace interlace
