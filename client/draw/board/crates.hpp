#pragma once

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// A crate and its dock share a colour and a letter.

namespace interlace {

Color body_color(const Crate& crate);
Color label_color(const Crate& crate);

/// Each dock, and where each crate would land. They lie behind the falling pieces.
void draw_docks(Canvas& canvas, const Viewport& port, const View& view);
void draw_crate(Canvas& canvas, const Viewport& port, const Crate& crate);
/// Its letter and the way to its dock, or the team that it would score for.
void draw_crate_signs(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view);

}  // namespace interlace
