#pragma once

#include <span>

#include "client/draw/broadcast/director.hpp"
#include "client/draw/broadcast/instant_replay.hpp"

namespace interlace {

/// What a projector keeps from frame to frame of a round.
struct Broadcast {
  Director director;
  InstantReplay replay;
  float first_col = 0;       // of the last shot, which the overview keeps through a replay
  bool wants_whole = false;  // however small that makes the board

  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments, Time now) {
    replay.observe(view, events, moments, now);
    if (view.phase == Phase::playing) {
      director.observe(view, events, moments, now);
    } else {
      director = {};
    }
  }
};

}  // namespace interlace
