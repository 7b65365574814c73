#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace interlace {

/// An enum with a `keywords(E)` beside it, which lists its names in the order of its values.
template <class E>
concept Keyword = requires(E value) { keywords(value); };

template <Keyword E>
constexpr std::string_view keyword_of(E value) {
  return keywords(value)[static_cast<std::size_t>(value)];
}

template <Keyword E>
inline constexpr int keyword_count = static_cast<int>(keywords(E{}).size());

template <Keyword E>
constexpr std::optional<E> from_keyword(std::string_view word) {
  for (int i = 0; i < keyword_count<E>; ++i) {
    if (keyword_of(static_cast<E>(i)) == word) return static_cast<E>(i);
  }
  return std::nullopt;
}

}  // namespace interlace
