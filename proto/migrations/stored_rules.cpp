#include "proto/migrations/stored_rules.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "common/base/embedded.hpp"
#include "common/base/text.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/fields.hpp"

namespace interlace {

EmbeddedFiles released_stages();

namespace {

constexpr std::array modes_of_release_2{Mode::coop, Mode::versus, Mode::cargo, Mode::tug};

Rules with_everything_off(Preset preset) {
  Rules rules{.preset = preset};
  for_each_setting([&](std::string_view /*name*/, auto member, auto... /*range*/) { rules.*member = {}; });
  return rules;
}

Rules released_standard(Preset preset) {
  Rules rules = with_everything_off(preset);
  rules.mode = Mode::coop;
  rules.height = 30;
  rules.section_width = 20;
  rules.pieces = ShapeSet{BuiltInSet::tetromino};
  rules.randomizer = Randomizer::bag;
  rules.previews = 3;
  rules.gravity_ticks = rules.lock_delay_ticks = 30;
  rules.speed_up = rules.push = rules.kicks = rules.hard_drop = rules.hold = rules.revive = true;
  rules.max_lifts = 10;
  return rules;
}

/// In the settings that release 1 had. A preset that came after release 2 stands for its mode alone.
Rules in_settings_of_release_1(Preset preset) {
  Rules rules = released_standard(preset);
  if (preset == Preset::original) {
    rules.section_width = rules.max_lifts = std::nullopt;
    rules.pieces = ShapeSet{BuiltInSet::original};
    rules.randomizer = Randomizer::uniform;
    rules.previews = 1;
    rules.lock_delay_ticks = 0;
    rules.speed_up = rules.kicks = rules.hard_drop = rules.hold = rules.revive = false;
  } else if (preset == Preset::sprint) {
    rules.width = 10;
    rules.height = 22;
    rules.previews = 5;
    rules.gravity_ticks = 60;
    rules.speed_up = false;
  } else if (preset == Preset::cargo) {
    rules.mode = Mode::cargo;
    rules.section_width = 10;
  } else if (preset == Preset::versus || preset == Preset::tug) {
    rules.mode = preset == Preset::tug ? Mode::tug : Mode::versus;
    rules.section_width = 10;
    rules.time_limit_ticks = 10800;
    rules.speed_up = preset == Preset::versus;
  } else if (preset != Preset::standard) {
    rules.mode = rules_of(preset).mode;
  }
  return rules;
}

Rules as_in_release_2(Preset preset) {
  Rules rules = in_settings_of_release_1(preset);
  const bool is_contest = preset == Preset::versus || preset == Preset::tug;
  if (is_contest || preset == Preset::cargo) {
    rules.steals_and_assists = true;
    rules.knockout_ticks = is_contest ? 300 : 180;
  }
  if (is_contest) rules.shove_ticks = 6;
  if (preset == Preset::versus) rules.lane_ticks = 900;
  if (preset == Preset::sprint) rules.goal_rows = 40;
  return rules;
}

/// A program spells out every setting, so a name that is unknown beside them all is no slip of the hand.
RulesChange read_stored_change(const JsonValue& json) {
  const std::vector<std::string_view> keys = setting_keys();
  const auto is_given = [&](std::string_view key) { return json.find(key) != nullptr; };
  const auto refuse = [](const JsonValue& at, const std::string& what, const std::string& name) {
    at.refuse("a newer Interlace wrote this file; this one has no " + what + ' ' + in_quotes(name));
  };
  if (json.is<JsonValue::Object>() && std::ranges::all_of(keys, is_given)) {
    const JsonValue& preset = json.at("preset");
    if (!from_keyword<Preset>(folded(preset.text()))) refuse(preset, "preset", preset.text());
    for (const JsonValue& member : json.members()) {
      if (std::ranges::count(keys, member.key) == 0) refuse(member, "setting", member.key);
    }
  }
  return Decoder{}.read<RulesChange>(json);
}

Rules with_stored_settings(Rules rules, const RulesChange& change) {
  copy_named(change, rules);
  if (std::ranges::find(modes_of_release_2, rules.mode) != modes_of_release_2.end()) {
    if (rules.mode != Mode::coop) rules.goal_rows.reset();
    if (rules.mode != Mode::cargo) rules.stage = {};
  }
  fit_to_stage(rules);
  return rules;
}

bool is_preset_of_release_1(Preset preset) {
  return preset == Preset::original || preset == Preset::standard || preset == Preset::versus;
}

bool could_release_1_play(const Rules& rules) {
  return is_preset_of_release_1(rules.preset) && (rules.mode == Mode::coop || rules.mode == Mode::versus) &&
         rules.shove_ticks == 0 && !rules.lane_ticks && !rules.knockout_ticks && !rules.steals_and_assists &&
         !rules.crate_ticks && !rules.lives && !rules.stage && !rules.goal_rows;
}

/// The stages that were built in have been rebuilt and renumbered since.
void use_released_stage(const JsonValue& rules, SharedStage& stage) {
  const JsonValue& named = rules.at("stage");
  if (named.is<JsonValue::Object>()) return;
  std::int64_t number = 0;
  for (const EmbeddedFile& file : released_stages()) {
    std::istringstream in{std::string{file.bytes}};
    const SharedStage old = read_stage_text(in, std::string{file.path});
    const std::string asked =
        named.is<std::string>() ? folded(named.text()) : std::to_string(named.whole(any_total));
    if (asked == std::to_string(++number) || asked == old->name) stage = old;
  }
}

}  // namespace

Rules read_stored_rules(const JsonValue& json) {
  // Release 2 left its own settings out while they were off, whatever the preset.
  const RulesChange change = read_stored_change(json);
  return with_stored_settings(in_settings_of_release_1(change.preset.value_or(Preset::standard)), change);
}

RecordedRules::RecordedRules(const JsonValue& header) {
  const JsonValue* json = header.find("rules");
  auto change = json != nullptr ? read_stored_change(*json) : RulesChange{};
  if (header.at("format").whole(any_total) > 2) {
    rules_ = changed({}, change);
    return;
  }
  if (json != nullptr && change.values.stage) use_released_stage(*json, change.values.stage);
  const Preset preset = change.preset.value_or(Preset::standard);
  const bool is_format_1 = header.at("format").whole(any_total) == 1;
  const bool has_stage = static_cast<bool>(change.values.stage);

  Rules base = is_format_1 && is_preset_of_release_1(preset) && !has_stage ? in_settings_of_release_1(preset)
                                                                           : as_in_release_2(preset);
  if (has_stage && !change.named.contains("mode") && base.mode != Mode::cargo)
    base = as_in_release_2(Preset::cargo);
  rules_ = with_stored_settings(std::move(base), change);
  is_of_release_1_ = is_format_1 && could_release_1_play(rules_);
}

void RecordedRules::drop_later_keys(JsonValue& line) const {
  if (!is_of_release_1_ || !line.is<JsonValue::Object>()) return;
  constexpr auto later_keys =
      std::to_array<std::string_view>({"teams", "handicaps", "lane_order", "crates", "team", "handicap"});
  std::erase_if(line.children,
                [&](const JsonValue& member) { return std::ranges::count(later_keys, member.key) > 0; });
  for (JsonValue& member : line.children) {
    if (member.key == "position") drop_later_keys(member);
  }
}

}  // namespace interlace
