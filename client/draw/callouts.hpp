#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>

#include "client/draw/canvas.hpp"
#include "client/draw/viewport.hpp"
#include "common/base/time.hpp"
#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// Puts events into a few words: where they happened, or across the board if they concern everyone.
class Callouts {
 public:
  void observe(const View& view, std::span<const Event> events, Time now);
  void draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now) const;
  void draw_announcement(Canvas& canvas, const Rect& board, const Look& look, Time now) const;
  bool showing(Time now) const { return now < until_; }

 private:
  struct Callout {
    Event event;
    Vec place;  // in columns and rows
    Time at;
  };

  std::deque<Callout> callouts_;
  std::optional<Callout> announcement_;
  Time until_;
};

}  // namespace interlace
