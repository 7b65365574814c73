#pragma once

#include "client/draw/callouts/callout.hpp"
#include "client/draw/canvas/canvas.hpp"

// How one callout is set over a board.

namespace interlace {

/// The others are letters with a dark rim.
bool is_on_pill(CalloutStyle style);
Rect box_of_callout(Canvas& canvas, Vec centre, const Callout& callout, float size);
void draw_callout(Canvas& canvas, Rect box, const Callout& callout, float size, float opacity);
/// The callout's icon, flying out all round.
void draw_icon_burst(Canvas& canvas, Vec centre, const Callout& callout, float cell, float age);

}  // namespace interlace
