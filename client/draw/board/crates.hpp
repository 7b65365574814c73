#pragma once

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// A crate and its ship share a colour and a letter.

namespace interlace {

Color label_color(const Crate& crate);
/// In the minimap.
Color body_color(const Crate& crate);
float sign_size(const Viewport& port);
void draw_letter(Canvas& canvas, Vec centre, float side, const Crate& crate);
/// The seat's mark on a disc of its colour.
void draw_owner(Canvas& canvas, const Rect& area, Seat seat);
void draw_rope(Canvas& canvas, const Viewport& port, Vec from, float down_to, Color color);
/// The middle of the crate's cells, or the nearest of them where that is a nook.
Vec middle_of(const Viewport& port, const Piece& crate);

/// Its kind's drawing and nothing more.
void draw_crate_body(Canvas& canvas, const Viewport& port, const Crate& crate, float opacity = 1);
/// With its cracks, lamps and owner.
void draw_crate(Canvas& canvas, const Viewport& port, const Crate& crate);
/// Its letter and the way to its dock, or the team that it would score for, and what a safe still needs.
void draw_crate_signs(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view,
                      const Look& look);

}  // namespace interlace
