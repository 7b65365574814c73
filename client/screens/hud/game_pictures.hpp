#pragma once

#include <cstdint>
#include <vector>

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/base/time.hpp"
#include "common/game/view.hpp"

// The moving picture of each game: a few seconds of it on a tiny board, played by its real rules.

namespace interlace {

/// Pictures move in steps, so that a lobby needs a frame only when this changes.
std::int64_t picture_beat(Time now, bool reduced_motion);
void draw_game_picture(Canvas& canvas, const Rect& area, Preset preset, const Look& look, std::int64_t beat);
/// Sliders, for a game of one's own.
void draw_custom_picture(Canvas& canvas, const Rect& area, std::int64_t beat);

}  // namespace interlace
