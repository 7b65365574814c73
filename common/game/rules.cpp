#include "common/game/rules.hpp"

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

constexpr int three_minutes = 3 * 60 * ticks_per_second;

/// Stored rounds that name only a preset rely on these, so they never change. A preset grows in `rules_of`.
Rules first_rules_of(Preset preset) {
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
    rules.time_limit_ticks = three_minutes;
  } else if (preset == Preset::sprint) {
    rules.width = 10;
    rules.height = 22;
    rules.previews = max_previews;
    rules.gravity_ticks = ticks_per_second;
    rules.speed_up = false;
  } else if (preset != Preset::standard) {
    rules.mode = preset == Preset::cargo ? Mode::cargo : Mode::tug;
    rules.section_width = 10;
    rules.speed_up = preset == Preset::cargo;
    if (preset == Preset::tug) rules.time_limit_ticks = three_minutes;
  }
  return rules;
}

Rules with_settings(Rules rules, const RulesChange& change) {
  for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (change.named.contains(name)) rules.*member = change.values.*member;
  });
  if (rules.mode != Mode::coop) rules.goal_rows.reset();
  if (rules.mode != Mode::cargo) rules.stage = {};
  if (rules.stage) {
    rules.width = std::nullopt;
    rules.height = rules.stage->bay.height();
    rules.gravity_ticks = rules.stage->gravity_ticks;
  }
  return rules;
}

bool asks_for_stage_alone(const RulesChange& change) {
  return change.named.contains("stage") && change.values.stage && !change.named.contains("mode");
}

}  // namespace

Rules rules_of(Preset preset) {
  Rules rules = first_rules_of(preset);
  if (preset == Preset::sprint) rules.goal_rows = 40;
  if (rules.mode == Mode::coop) return rules;
  rules.steals_and_assists = true;
  rules.knockout_ticks = (preset == Preset::cargo ? 3 : 5) * ticks_per_second;
  if (preset != Preset::cargo) rules.shove_ticks = 6;
  if (preset == Preset::versus) rules.lane_ticks = 15 * ticks_per_second;
  return rules;
}

bool known_to_release_1(const Rules& rules) {
  const Rules off;
  bool known = rules.preset <= Preset::versus && rules.mode <= Mode::versus;
  for_each_added_setting([&](std::string_view /*name*/, auto member, auto... /*range*/) {
    known = known && rules.*member == off.*member;
  });
  return known;
}

Rules changed(Rules rules, const RulesChange& change) {
  if (change.preset) rules = rules_of(*change.preset);
  if (asks_for_stage_alone(change) && rules.mode != Mode::cargo) rules = rules_of(Preset::cargo);
  return with_settings(std::move(rules), change);
}

Rules spelled_out(const RulesChange& change) {
  return with_settings(first_rules_of(change.preset.value_or(Preset::standard)), change);
}

RulesChange change_to(const Rules& rules) {
  const Rules usual = rules_of(rules.preset);
  RulesChange change{rules.preset, rules, {}};
  for_each_setting([&](std::string_view name, auto... /*rest*/) { change.named.insert(name); });
  for_each_added_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (rules.*member == usual.*member) change.named.erase(name);
  });
  return change;
}

RulesChange change_between(const Rules& before, const Rules& after) {
  RulesChange change{std::nullopt, after, {}};
  if (before.preset != after.preset) change.preset = after.preset;
  const Rules base = change.preset ? rules_of(after.preset) : before;
  for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (after.*member != base.*member) change.named.insert(name);
  });
  return change;
}

bool reaches_goal(const Rules& rules, int lines) {
  return rules.goal_rows && lines >= *rules.goal_rows;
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
