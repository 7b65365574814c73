#pragma once

#include "common/game/action.hpp"
#include "common/game/split_mix.hpp"

namespace interlace::bench {

/// A restless player: mostly sideways, and a drop for every 25 actions.
inline Action restless_action(SplitMix& random) {
  const int percent = random.below(100);
  if (percent < 33) return Action::left;
  if (percent < 66) return Action::right;
  if (percent < 78) return Action::cw;
  if (percent < 84) return Action::ccw;
  return percent < 96 ? Action::down : Action::drop;
}

}  // namespace interlace::bench
