#pragma once

#include "client/draw/board/viewport.hpp"
#include "client/ui/ui.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The height that the whole ranking takes in one column of lines this high.
float room_scores_height(const View& view, float line_height);
/// The ranking, to be read from afar, in as many columns as fit. If there are more players than lines, the
/// first three stay and the others take turns.
void draw_room_scores(Ui& ui, const Rect& area, float line_height, const View& view, const Look& look);

}  // namespace interlace
