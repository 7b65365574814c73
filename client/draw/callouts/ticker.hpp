#pragma once

#include <deque>
#include <span>

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/base/time.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// The feed of moments on a projector. However much happens, it moves slowly enough to be read.
class Ticker {
 public:
  void observe(const View& view, std::span<const Moment> moments, Time now);
  /// The newest first and brightest, in lines of this height. True while a line is still sliding in.
  bool draw(Canvas& canvas, const Rect& area, float line_height, const View& view, const Look& look,
            Time now) const;
  bool empty() const { return lines_.empty(); }

 private:
  std::deque<Moment> lines_;
  Time latest_;
};

}  // namespace interlace
