#pragma once

#include "client/ui/ui.hpp"
#include "common/game/display.hpp"
#include "proto/files/scores.hpp"

namespace interlace {

/// One high score, on the results screen or in the menu. `place` counts from 1.
void draw_score_line(Ui& ui, Rect line, const ScoreEntry& entry, int place, bool highlighted,
                     RankedBy ranked_by);

}  // namespace interlace
