#pragma once

#include <array>
#include <cstdint>

#include "common/base/keyword.hpp"

namespace interlace {

enum class Action : std::uint8_t { left, right, down, up, cw, ccw, drop, hold };

constexpr auto keywords(Action /*tag*/) {
  return std::to_array<std::string_view>({"left", "right", "down", "up", "cw", "ccw", "drop", "hold"});
}

}  // namespace interlace
