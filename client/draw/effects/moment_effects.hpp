#pragma once

#include <deque>
#include <span>
#include <variant>

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "client/draw/effects/strobe_limit.hpp"
#include "client/model/landings.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// What moments do to the board itself: the weight of a drop, the light of a big clear or a new level, and
/// the last seconds. The classic theme has none of it.
class MomentEffects {
 public:
  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
               StrobeLimit& limit, Time now);
  /// What lies behind the settled cells.
  void draw_behind(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now) const;
  void draw_in_front(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                     Time now) const;
  /// How far a local player's drop or clear has knocked the board down, in cells.
  float jolt(const Look& look, Time now) const;
  bool showing(Time now) const { return now < until_; }

 private:
  struct Effect {
    std::variant<Moment, PieceLanding> cause;
    Time at;
    Columns columns;
    bool lit = true;  // false beyond the limit
  };

  Landings landings_;
  std::deque<Effect> effects_;
  Time until_;
};

/// A red glow over the lanes whose alarm is on, and a red edge if one is local or the round is about to end.
/// True while it pulses.
bool draw_danger(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now);

}  // namespace interlace
