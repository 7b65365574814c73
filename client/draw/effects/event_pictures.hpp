#pragma once

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/base/time.hpp"
#include "common/game/event.hpp"
#include "common/game/view.hpp"

// How each event looks on the board when it is `age` seconds old.

namespace interlace {

inline constexpr Duration effect_time = 900ms;

/// From 1 down to 0 over so many seconds.
inline float fading(float age, float seconds) {
  return std::max(0.F, 1 - age / seconds);
}

void draw_lock(Canvas& canvas, const Viewport& port, const Locked& lock, const View& view, const Look& look,
               float age);
void draw_clear(Canvas& canvas, const Viewport& port, const Cleared& clear, Columns columns, const Look& look,
                float age);
void draw_clear_sparks(Canvas& canvas, const Viewport& port, const Cleared& clear, Columns columns,
                       float age);
void draw_delivery(Canvas& canvas, const Viewport& port, const Delivered& delivery, const Look& look,
                   float age);
void draw_loss(Canvas& canvas, const Viewport& port, const CrateLost& loss, const Look& look, float age);
void draw_blast(Canvas& canvas, const Viewport& port, const Blasted& blast, const Look& look, float age);
/// A burst over the lane, from which the tower flies apart.
void draw_knockout(Canvas& canvas, const Viewport& port, const KnockedOut& knockout, const Board& board,
                   const Look& look, float age);
/// A wash of colour that sweeps down a lane when its seat goes out, and up when it is back.
void draw_lane(Canvas& canvas, Rect lane, bool revived, const Look& look, float age);
/// Marks a cell that a piece needed and could not have. One beyond the edge is marked on the wall.
void draw_obstacle(Canvas& canvas, const Viewport& port, const Board& board, Cell at, float strength);

}  // namespace interlace
