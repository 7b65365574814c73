#include "common/game/features.hpp"

#include "common/base/every.hpp"
#include "common/game/mode.hpp"

namespace interlace {

Features all_features() {
  constexpr auto all = every<Feature>();
  return {all.begin(), all.end()};
}

Features features_needed(const Rules& rules) {
  Features needed;
  if (has_crates(rules)) needed.insert(Feature::crates);
  if (has_teams(rules)) needed.insert(Feature::teams);
  return needed;
}

}  // namespace interlace
