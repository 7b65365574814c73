#pragma once

#include "common/game/rules.hpp"

namespace interlace {

/// What someone has changed, such as the time limit, but for the settings that make a game what it is.
RulesChange settings_for_mix(const Rules& before, const Rules& after);
/// The same, from the rules' own preset.
RulesChange settings_for_mix(const Rules& rules);

}  // namespace interlace
