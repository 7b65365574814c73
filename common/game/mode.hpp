#pragma once

#include <cstdint>

#include "common/game/view.hpp"

namespace interlace {

// All that differs by mode is decided here.

/// Whether a round ends with winners and losers, and not with one result for all.
bool has_winners(const Rules& rules);

struct Outcome {
  std::int64_t score = 0;  // the one that counts for the high scores
  SeatSet winners;         // those who lead, if the mode has winners
};

/// How the round stands in this view.
Outcome outcome_of(const View& view);

}  // namespace interlace
