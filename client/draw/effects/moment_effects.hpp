#pragma once

#include <deque>
#include <optional>
#include <span>

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "client/draw/effects/strobe_limit.hpp"
#include "client/model/moments.hpp"

namespace interlace {

/// What moments do to the board itself: the weight of a drop, the light of a big clear or a new level, and
/// the last seconds. The classic theme has none of it.
class Sights {
 public:
  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
               FlashLimit& limit, Time now);
  /// What lies behind the settled cells.
  void draw_behind(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now) const;
  void draw_in_front(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                     Time now) const;
  /// How far a local player's drop or clear has knocked the board down, in cells.
  float jolt(const Look& look, Time now) const;
  bool showing(Time now) const { return now < until_; }

 private:
  struct Sight {
    Moment moment;
    Time at;
    Columns columns;
    Piece piece;  // of a landing
    bool lit = true;
  };

  std::deque<Sight> sights_;
  Time until_;
};

/// A red glow over these seats' lanes, and a red edge if one is local or the round is about to end.
void draw_danger(Canvas& canvas, const Viewport& port, const View& view, const Look& look, SeatSet endangered,
                 Time now);

}  // namespace interlace
