#include "common/game/rules.hpp"

#include <algorithm>

namespace interlace {

Rules rules_of(Preset preset) {
  Rules rules;
  rules.preset = preset;
  if (preset == Preset::original) {
    rules.section_width = std::nullopt;
    rules.pieces = ShapeSet{BuiltInSet::original};
    rules.randomizer = Randomizer::uniform;
    rules.previews = 1;
    rules.lock_delay_ticks = 0;
    rules.speed_up = rules.kicks = rules.hard_drop = rules.hold = rules.revive = false;
    rules.max_lifts = std::nullopt;
  } else if (preset == Preset::versus) {
    rules.mode = Mode::versus;
    rules.section_width = 10;
    rules.time_limit_ticks = 3 * 60 * ticks_per_second;
  }
  return rules;
}

bool known_to_release_1(const Rules& rules) {
  return rules.preset <= Preset::versus && rules.mode <= Mode::versus;
}

Rules changed(Rules rules, const RulesChange& change) {
  if (change.preset) rules = rules_of(*change.preset);
  for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (change.named.contains(name)) rules.*member = change.values.*member;
  });
  return rules;
}

RulesChange change_to(const Rules& rules) {
  RulesChange change{rules.preset, rules, {}};
  for_each_setting([&](std::string_view name, auto... /*rest*/) { change.named.insert(name); });
  return change;
}

int board_width(const Rules& rules, int seats_at_start) {
  return rules.width.value_or(std::max(20, box_size * seats_at_start));
}

int level_at(const Rules& rules, int lines, int sections) {
  return rules.speed_up ? std::min(max_level, 1 + lines / (10 * sections)) : 1;
}

int gravity_interval(const Rules& rules, int level) {
  return std::max(std::min(2, rules.gravity_ticks), rules.gravity_ticks - 2 * (level - 1));
}

int lane_column(int rank, int seats, int width) {
  return std::clamp(((2 * rank + 1) * width - box_size * seats) / (2 * seats), 0, width - box_size);
}

}  // namespace interlace
