#pragma once

#include "client/draw/board/camera.hpp"
#include "client/draw/board/fleet.hpp"
#include "client/draw/board/motion.hpp"
#include "client/draw/board/name_tags.hpp"
#include "client/draw/board/settled_shapes.hpp"
#include "client/draw/callouts/callouts.hpp"
#include "client/draw/callouts/ticker.hpp"
#include "client/draw/effects/event_effects.hpp"
#include "client/draw/effects/moment_effects.hpp"

namespace interlace {

/// A board with its pieces, names and animation, for a round, a replay or a puzzle.
class BoardScene {
 public:
  /// To be called whenever the view may have changed. `steered` are the seats that this window just moved.
  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
               SeatSet steered, Time now);
  Framing draw(Canvas& canvas, const Rect& area, const View& view, const Look& look, Time now);
  /// Whether the next frame would differ even if nothing happened.
  bool animating(Time now) const;
  const Ticker& ticker() const { return ticker_; }

 private:
  void draw_board(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now);
  void draw_pieces(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now);

  Camera camera_;
  Motion motion_;
  SettledShapes shapes_;
  Fleet fleet_;
  StrobeLimit limit_;
  EventEffects event_effects_;
  MomentEffects moment_effects_;
  NameTags tags_;
  Callouts callouts_;
  Ticker ticker_;
  bool pulsing_ = false;
};

}  // namespace interlace
