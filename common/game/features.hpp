#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

#include "common/base/keyword.hpp"

namespace interlace {

/// Something that a program says it understands. A client is sent some messages only if it says so.
enum class Feature : std::uint8_t { crates, teams, spectators, cup, recaps, people, yard, hall };

constexpr auto keywords(Feature /*tag*/) {
  return std::to_array<std::string_view>(
      {"crates", "teams", "spectators", "cup", "recaps", "people", "yard", "hall"});
}

using Features = std::set<Feature>;

/// All that this program understands.
Features all_features();

}  // namespace interlace
