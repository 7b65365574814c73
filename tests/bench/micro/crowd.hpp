#pragma once

#include <string>

#include "common/game/step.hpp"

namespace interlace::bench {

/// This many players under the standard rules.
inline Setup crowd_of(int players) {
  Setup setup;
  for (Seat seat = 0; seat < players; ++seat) setup.players[seat] = "Player " + std::to_string(seat + 1);
  return setup;
}

}  // namespace interlace::bench
