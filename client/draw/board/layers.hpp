#pragma once

#include <span>

#include "client/draw/board/settled_shapes.hpp"
#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// The layers of a board that depend on the view alone, from the back.

namespace interlace {

/// How long before the lanes move that is shown.
inline constexpr int lane_warning_ticks = 3 * ticks_per_second;

Color level_color(int level);
/// Dockhands asleep, with a stage's rock and water.
void draw_settled(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                  const SettledShapes& shapes = {});
/// Where lanes move, a bar over each in its seat's colour, and arrows shortly before they do.
void draw_lanes(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
void draw_ghosts(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
/// The whole board in a strip, with a frame around what each viewport shows.
void draw_minimap(Canvas& canvas, const Rect& area, std::span<const Viewport> ports, const View& view,
                  const Look& look);

}  // namespace interlace
