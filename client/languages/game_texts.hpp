#pragma once

#include <string>

#include "client/languages/translator.hpp"
#include "common/game/rules.hpp"

// The games, explained to someone who has just walked in.

namespace interlace {

std::string game_sentence(const Translator& tr, Preset preset);
/// How a round under these rules is won, in one line.
std::string goal_line(const Translator& tr, const Rules& rules);

}  // namespace interlace
