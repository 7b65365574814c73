#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace interlace {

/// The most that each built-in stage has earned, by its name.
using StageStars = std::map<std::string, int>;

/// How far a server's crews have come through the built-in stages, which the lists follow in their order.
struct Campaign {
  std::vector<int> stars;
  std::vector<int> open;            // the places, from 0, of those that a lobby offers
  bool all_open = false;            // by the host's word
  std::optional<std::string> next;  // the stage after the room's, if that is open

  bool operator==(const Campaign&) const = default;
};

/// Says whether that has changed anything.
inline bool add_stars(StageStars& stars, const StageStars& more) {
  bool changed = false;
  for (const auto& [name, count] : more) {
    if (count <= (stars.contains(name) ? stars.at(name) : 0)) continue;
    stars[name] = count;
    changed = true;
  }
  return changed;
}

}  // namespace interlace
