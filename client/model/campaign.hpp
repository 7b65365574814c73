#pragma once

#include <algorithm>

#include "common/game/campaign.hpp"
#include "proto/files/stage_file.hpp"

// Reading a server's campaign, whose lists need not be as long as this program's list of stages.

namespace interlace {

/// Among the built-in stages. For any other it is past the last.
inline int place_of(const SharedStage& stage) {
  return static_cast<int>(std::ranges::find(built_in_stages(), stage) - built_in_stages().begin());
}

inline int stars_at(const Campaign& campaign, int place) {
  return place < std::ssize(campaign.stars) ? campaign.stars[place] : 0;
}

inline bool is_open(const Campaign& campaign, int place) {
  return std::ranges::count(campaign.open, place) > 0;
}

}  // namespace interlace
