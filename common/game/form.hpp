#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/game/catalogue.hpp"

// The settings as a form shows and edits them.

namespace interlace {

/// Null, a flag, a number or a keyword. Shapes of one's own, and any stage, count as null.
using SettingValue = std::variant<std::monostate, bool, int, std::string>;

struct FormChoice {
  SettingValue value;
  Text label;
};

struct FormLine {
  std::string_view key;
  SettingType type = SettingType::flag;
  Text label;
  Text help;
  Text value;       // empty for a flag, and for the stage, whose list the caller has
  bool on = false;  // of a flag
};

SettingValue value_of(const Rules& rules, std::string_view key);
/// What a form offers. Nothing for a flag or the stage.
std::vector<FormChoice> choices_of(const SettingEntry& setting);
/// The settings that matter under these rules.
std::vector<FormLine> form_of(const Rules& rules);
/// With the setting at its next choice in that direction, going round, or with a flag turned over.
Rules stepped(const Rules& rules, std::string_view key, int by);

}  // namespace interlace
