#pragma once

#include "client/draw/board/fleet.hpp"
#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The row under a ship: the highest ground on which its crates would be delivered.
int berth_row(const View& view, const Ship& ship);

/// The ships and their winches, and the guide for one's nearest crate. They lie behind the falling pieces.
void draw_docks(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                const Fleet& fleet = {}, Time now = {});

}  // namespace interlace
