#pragma once

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// What holds, opens and drives: hooks, plates, gates, their cables, and rams' rods.

namespace interlace {

/// All but the hooks, behind the falling pieces.
void draw_machinery(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
/// If the crate hangs.
void draw_hook(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view, const Look& look);
/// Whether any of it changes as the ticks pass, with no new state.
bool is_machinery_moving(const View& view, const Look& look);

}  // namespace interlace
