#pragma once

#include <array>
#include <cstdint>

#include "common/base/keyword.hpp"

namespace interlace {

enum class Action : std::uint8_t { left, right, down, up, cw, ccw, drop, hold };

constexpr auto keywords(Action /*tag*/) {
  return std::to_array<std::string_view>({"left", "right", "down", "up", "cw", "ccw", "drop", "hold"});
}

/// The move that undoes this one.
constexpr Action opposite_of(Action move) {
  switch (move) {
    case Action::left: return Action::right;
    case Action::right: return Action::left;
    case Action::up: return Action::down;
    case Action::cw: return Action::ccw;
    case Action::ccw: return Action::cw;
    default: return Action::up;
  }
}

}  // namespace interlace
