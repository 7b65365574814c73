#include "common/game/rules.hpp"

#include <algorithm>

#include "common/game/catalogue.hpp"

namespace interlace {
namespace {

/// What a stage has set is not the host's choice.
void undo_stage(Rules& rules) {
  if (!rules.stage) return;
  const Rules usual = rules_of(rules.preset);
  rules.height = usual.height;
  rules.gravity_ticks = usual.gravity_ticks;
  rules.hook_ticks = usual.hook_ticks;
  rules.winch_ticks = usual.winch_ticks;
  rules.teamwork = usual.teamwork;
}

}  // namespace

Rules rules_of(Preset preset) {
  return game_entry(preset).rules;
}

Rules changed(Rules rules, const RulesChange& change) {
  const SettingEntry& stage = setting_entry("stage");
  if (change.preset) rules = rules_of(*change.preset);
  const bool asks_for_stage_alone =
      change.named.contains("stage") && change.values.stage && !change.named.contains("mode");
  if (asks_for_stage_alone && !stage.matters_in(rules.mode)) rules = rules_of(game_of_stages());
  if (change.named.contains("stage")) undo_stage(rules);
  copy_named(change, rules);
  // Any other setting is harmless in a mode to which it does not belong.
  if (!setting_entry("goal_rows").matters_in(rules.mode)) rules.goal_rows.reset();
  if (!stage.matters_in(rules.mode)) rules.stage = {};
  fit_to_stage(rules);
  return rules;
}

Rules with_stage(const Rules& rules, const SharedStage& stage) {
  Rules staged = setting_entry("stage").matters_in(rules.mode) ? rules : rules_of(game_of_stages());
  undo_stage(staged);
  staged.stage = stage;
  fit_to_stage(staged);
  return staged;
}

void copy_named(const RulesChange& change, Rules& rules) {
  for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (change.named.contains(name)) rules.*member = change.values.*member;
  });
}

void fit_to_stage(Rules& rules) {
  if (!rules.stage) return;
  rules.width = std::nullopt;
  rules.height = rules.stage->bay.height();
  rules.gravity_ticks = rules.stage->gravity_ticks;
  rules.hook_ticks = rules.stage->hook_ticks;
  rules.winch_ticks = rules.stage->winch_ticks;
  rules.teamwork = rules.stage->teamwork;
}

std::optional<int> time_limit_of(const Rules& rules) {
  const auto of_stage = rules.stage ? rules.stage->time_limit_ticks : std::nullopt;
  return of_stage && (!rules.time_limit_ticks || of_stage < rules.time_limit_ticks) ? of_stage
                                                                                    : rules.time_limit_ticks;
}

RulesChange change_to(const Rules& rules) {
  RulesChange change{rules.preset, rules, {}};
  for_each_setting([&](std::string_view name, auto... /*rest*/) { change.named.insert(name); });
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
