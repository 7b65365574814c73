#pragma once

#include "client/draw/board/motion.hpp"
#include "client/draw/effects/event_effects.hpp"

namespace interlace {

/// The falling pieces of one frame, as their moves and the pushes among them have left them.
struct PieceLayer {
  const View* view = nullptr;
  const Look* look = nullptr;
  const Motion* motion = nullptr;
  const EventEffects* effects = nullptr;
  Time now;

  /// Shifted by as much as the piece is off its true place.
  Viewport port_of(PieceId id, const Viewport& port) const;
  /// The seats' pieces, and the signs of a push on them and on crates. True while a new piece pulses.
  bool draw(Canvas& canvas, const Viewport& port) const;
};

}  // namespace interlace
