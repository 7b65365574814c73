#pragma once

#include <array>

#include "common/base/keyword.hpp"

namespace interlace {

/// All the values of an enum, in order.
template <Keyword E>
constexpr std::array<E, keyword_count<E>> every() {
  std::array<E, keyword_count<E>> values{};
  for (int i = 0; i < keyword_count<E>; ++i) values[i] = static_cast<E>(i);
  return values;
}

/// The value so many places on, going round from the last to the first.
template <Keyword E>
constexpr E cycled(E value, int by) {
  return static_cast<E>((static_cast<int>(value) + by + keyword_count<E>) % keyword_count<E>);
}

}  // namespace interlace
