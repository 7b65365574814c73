#include "common/base/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr std::size_t longest_compared = 40;

/// The letters to add, drop, replace or swap with a neighbour.
int edit_distance(std::string_view a, std::string_view b) {
  std::vector<int> costs(b.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  std::vector<int> last = costs;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const std::vector<int> before_last = std::exchange(last, costs);
    ++costs[0];
    for (std::size_t j = 0; j < b.size(); ++j) {
      costs[j + 1] = std::min({last[j] + (a[i] == b[j] ? 0 : 1), last[j + 1] + 1, costs[j] + 1});
      if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]) {
        costs[j + 1] = std::min(costs[j + 1], before_last[j - 1] + 1);
      }
    }
  }
  return costs.back();
}

}  // namespace

std::string_view nearest_key(std::string_view key, std::span<const std::string_view> known) {
  const std::string typed = folded(key).substr(0, longest_compared);
  return std::ranges::min(known, {}, [&](std::string_view name) {
    // "gravity" is six letters from "gravity_ticks", and still means it.
    const bool is_part = typed.size() >= 4 && name.find(typed) != std::string_view::npos;
    const int distance = edit_distance(typed, name);
    return std::pair{is_part ? std::min(distance, 2) : distance, distance};
  });
}

std::optional<std::string_view> mistyped_key(std::string_view key, std::span<const std::string_view> known) {
  const std::string typed = folded(key).substr(0, longest_compared);
  const auto distance = [&](std::string_view name) { return edit_distance(typed, name); };
  const std::string_view nearest = std::ranges::min(known, {}, distance);
  // Two slips turn most short words into other words.
  const int slips = nearest.size() >= 8 ? 2 : 1;
  if (distance(nearest) > slips || typed == nearest) return std::nullopt;
  return nearest;
}

}  // namespace interlace
