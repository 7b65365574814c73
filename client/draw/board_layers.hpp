#pragma once

#include "client/draw/canvas.hpp"
#include "client/draw/viewport.hpp"
#include "common/game/view.hpp"

// The layers of a board that depend on the view alone, from the back.

namespace interlace {

/// The border, the grid and the sections.
void draw_ground(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
void draw_settled(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
void draw_ghosts(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
/// The whole board in a strip, with a frame around what the viewport shows.
void draw_minimap(Canvas& canvas, const Rect& area, const Viewport& port, const View& view, const Look& look);

}  // namespace interlace
