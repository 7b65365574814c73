#include "common/game/mix.hpp"

namespace interlace {

RulesChange settings_for_mix(const Rules& before, const Rules& after) {
  RulesChange change = change_between(before, after);
  change.preset.reset();
  for (const std::string_view name : {"mode", "stage", "goal_rows"}) change.named.erase(name);
  for (const std::string_view name :
       {"width", "height", "gravity_ticks", "hook_ticks", "winch_ticks", "teamwork"}) {
    if (after.stage) change.named.erase(name);
  }
  // Through plain rules, so that no stage is left among the values to override the others.
  return {std::nullopt, changed({}, change), change.named};
}

RulesChange settings_for_mix(const Rules& rules) {
  return settings_for_mix(rules_of(rules.preset), rules);
}

}  // namespace interlace
