#pragma once

#include <span>

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// Where a board stands: its harbour, its frame and its quay, and the lines on it.

namespace interlace {

/// Puts the view's harbour behind the whole window. False if the ports need scenery of their own all the
/// same, as those of a folded board do.
bool draw_surroundings(Canvas& canvas, std::span<const Viewport> ports, const View& view, const Look& look);
/// The frame, the grid, the sections and the teams' ground, and the harbour unless that `fills_screen`.
void draw_ground(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
/// The striped edge on top of a stage's rock.
void draw_kerbs(Canvas& canvas, const Viewport& port, const View& view);

}  // namespace interlace
