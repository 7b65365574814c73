#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

#include "common/base/keyword.hpp"
#include "common/game/rules.hpp"

namespace interlace {

/// Something that came after release 1, and that a program says it understands.
enum class Feature : std::uint8_t { crates, teams, spectators, cup, recaps };

constexpr auto keywords(Feature /*tag*/) {
  return std::to_array<std::string_view>({"crates", "teams", "spectators", "cup", "recaps"});
}

using Features = std::set<Feature>;

/// All that this program understands.
Features all_features();
/// What a client must understand to play under these rules.
Features features_needed(const Rules& rules);

}  // namespace interlace
