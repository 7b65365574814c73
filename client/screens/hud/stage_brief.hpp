#pragma once

#include "client/ui/ui.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The stage's title, its hint and what each star asks for, cut off the top of the column. What the column
/// has no room for is left out, the hint first. Nothing if the round is no stage.
void draw_stage_brief(Ui& ui, Rect& column, const View& view);

}  // namespace interlace
