#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/text_key.hpp"
#include "common/game/rules.hpp"

namespace interlace {

/// A few seconds of play that explain a game or a kind of thing: common/content/demos/NAME.jsonl.
struct Demo {
  std::string name;  // the game's key, or the thing's kind
  Text title;
  Text caption;
};

inline constexpr int demo_seconds = 5;

/// The games' first, in the catalogue's order.
const std::vector<Demo>& demos();
/// Null if there is none.
const Demo* find_demo(std::string_view name);
/// The names of those that explain these rules, whose card is that of `game`.
std::vector<std::string> demos_for(Preset game, const Rules& rules);

}  // namespace interlace
