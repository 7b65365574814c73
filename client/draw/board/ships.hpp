#pragma once

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The row under the ship of a crate that has a dock: the highest ground on which it would be delivered.
int berth_row(const View& view, const Crate& crate);
/// The crates whose docks get a guide: the nearest to each of these seats.
CrateSet guided_crates(const View& view, SeatSet seats);

/// The ships, their guides and winches, and where each crate would land. They lie behind the falling pieces.
void draw_docks(Canvas& canvas, const Viewport& port, const View& view, const Look& look);
/// A delivered crate aboard its ship, which sails unless another crate needs it. `gone` runs from 0 to 1.
void draw_departure(Canvas& canvas, const Viewport& port, const View& view, const Crate& crate, float gone,
                    const Look& look);

}  // namespace interlace
