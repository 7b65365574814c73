#pragma once

#include "common/game/highlight_finder.hpp"
#include "proto/files/timeline.hpp"

namespace interlace {

/// Some of a round. Both ticks are part of it.
struct TickSpan {
  int from = 0;
  int to = 0;

  bool operator==(const TickSpan&) const = default;
};

/// Plays the stretch through once, and goes back to its start. Throws Stopped if `progress` says so.
Highlights find_highlights(Timeline& timeline, TickSpan stretch, const Timeline::Progress& progress = {});

/// The few seconds that lead up to this tick and follow it, in a round of that length.
TickSpan stretch_around(int tick, int length);

}  // namespace interlace
