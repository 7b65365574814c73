#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

namespace interlace {

/// A variant that holds a fresh value of the alternative whose name is `tag`, if there is one.
template <class Variant>
std::optional<Variant> alternative_named(
    const std::array<std::string_view, std::variant_size_v<Variant>>& names, std::string_view tag) {
  std::optional<Variant> found;
  [&]<std::size_t... index>(std::index_sequence<index...>) {
    ((names[index] == tag ? void(found.emplace(std::in_place_index<index>)) : void()), ...);
  }(std::make_index_sequence<std::variant_size_v<Variant>>{});
  return found;
}

}  // namespace interlace
