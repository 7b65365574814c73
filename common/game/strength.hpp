#pragma once

#include <array>
#include <cstdint>

#include "common/base/keyword.hpp"

namespace interlace {

/// How well a bot plays.
enum class Strength : std::uint8_t { easy, normal, hard };

constexpr auto keywords(Strength /*tag*/) {
  return std::to_array<std::string_view>({"easy", "normal", "hard"});
}

}  // namespace interlace
