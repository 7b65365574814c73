#pragma once

#include "client/draw/board/camera.hpp"
#include "client/ui/ui.hpp"
#include "common/puzzle/puzzle_run.hpp"

namespace interlace {

/// The run's view, with the names that puzzles give to seats in the reader's language.
View puzzle_view(const Translator& tr, const PuzzleRun& run);
float goal_height(const PuzzleRun& run);
/// A line for each part of the goal, ticked once it is done.
void draw_goal(Ui& ui, Rect area, const PuzzleRun& run);
/// Marks the cells that are to be covered.
void draw_targets(Canvas& canvas, const Framing& framing, const PuzzleRun& run);

}  // namespace interlace
