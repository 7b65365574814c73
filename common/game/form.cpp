#include "common/game/form.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/overloaded.hpp"
#include "common/game/display.hpp"

namespace interlace {
namespace {

Text number_text(const SettingEntry& setting, int number) {
  if (number == 0 && !setting.zero.english.empty()) return setting.zero;
  const int hundredths = number * 100 / ticks_per_second;
  if (setting.unit == Unit::seconds) return Text::of("{} s", fmt::format("{:.4g}", hundredths / 100.0));
  return Text{"{}"}.with(setting.unit == Unit::clock ? clock_label(number) : std::to_string(number));
}

Text value_text(const SettingEntry& setting, const SettingValue& value) {
  if (setting.type == SettingType::flag || setting.type == SettingType::stage) return {};
  if (const int* number = std::get_if<int>(&value)) return number_text(setting, *number);
  const std::vector<FormChoice> choices = choices_of(setting);
  const auto found = std::ranges::find(choices, value, &FormChoice::value);
  return found != choices.end() ? found->label : Text::as("shapes", "Custom");
}

/// From a number between two steps, the next is the one on that side.
SettingValue next_value(const SettingEntry& setting, const SettingValue& value, int by) {
  if (const bool* on = std::get_if<bool>(&value)) return !*on;
  std::vector<FormChoice> choices = choices_of(setting);
  if (by < 0) std::ranges::reverse(choices);
  auto next = std::ranges::find(choices, value, &FormChoice::value);
  if (next != choices.end()) {
    ++next;
  } else {
    next = std::ranges::find_if(
        choices, [&](const FormChoice& it) { return by < 0 ? it.value < value : it.value > value; });
  }
  return next != choices.end() ? next->value : choices.front().value;
}

template <Keyword E>
E keyword_in(const SettingValue& value) {
  return from_keyword<E>(std::get<std::string>(value)).value();
}

}  // namespace

SettingValue value_of(const Rules& rules, std::string_view key) {
  const Overloaded read{
      [](bool on) { return SettingValue{on}; },
      [](int number) { return SettingValue{number}; },
      [](std::optional<int> number) { return number ? SettingValue{*number} : SettingValue{}; },
      [](Keyword auto word) { return SettingValue{std::string{keyword_of(word)}}; },
      [](const ShapeSet& shapes) {
        const auto set = shapes.built_in();
        return set ? SettingValue{std::string{keyword_of(*set)}} : SettingValue{};
      },
      [](const SharedStage&) { return SettingValue{}; }};
  SettingValue value;
  for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (name == key) value = read(rules.*member);
  });
  return value;
}

std::vector<FormChoice> choices_of(const SettingEntry& setting) {
  std::vector<FormChoice> choices;
  if (!setting.none.english.empty()) choices.push_back({{}, setting.none});
  for (const int step : setting.steps) choices.push_back({step, number_text(setting, step)});
  for (const Choice& choice : setting.choices) choices.push_back({choice.value, choice.label});
  return choices;
}

std::vector<FormLine> form_of(const Rules& rules) {
  std::vector<FormLine> lines;
  for (const SettingEntry& setting : catalogue().settings) {
    if (!setting.matters_in(rules.mode) || (setting.set_by_stage && rules.stage)) continue;
    const SettingValue value = value_of(rules, setting.key);
    lines.push_back({setting.key, setting.type, setting.label, setting.help, value_text(setting, value),
                     value == SettingValue{true}});
  }
  return lines;
}

Rules stepped(const Rules& rules, std::string_view key, int by) {
  const SettingEntry& setting = setting_entry(key);
  if (setting.type == SettingType::stage) return rules;
  const SettingValue value = next_value(setting, value_of(rules, key), by);
  const Overloaded write{[&](bool& on) { on = std::get<bool>(value); },
                         [&](int& number) { number = std::get<int>(value); },
                         [&](std::optional<int>& number) {
                           number =
                               value == SettingValue{} ? std::nullopt : std::optional{std::get<int>(value)};
                         },
                         [&]<Keyword E>(E& word) { word = keyword_in<E>(value); },
                         [&](ShapeSet& shapes) { shapes = ShapeSet{keyword_in<BuiltInSet>(value)}; },
                         [](SharedStage&) {}};
  RulesChange change;
  for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
    if (name != key) return;
    write(change.values.*member);
    change.named.insert(name);
  });
  return changed(rules, change);
}

}  // namespace interlace
