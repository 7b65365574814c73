#include "common/game/features.hpp"

#include "common/base/every.hpp"

namespace interlace {

Features all_features() {
  constexpr auto all = every<Feature>();
  return {all.begin(), all.end()};
}

}  // namespace interlace
