#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "proto/json/json_value.hpp"

// In format 1, release 2 kept the settings that release 1 would not have understood in a second file.

namespace interlace {

/// Lies beside settings.json. It is removed once its settings are there.
inline constexpr std::string_view retired_settings_name = "extras.json";

/// What is printed on each key that types, by the name of its place. Empty for a US keyboard.
using KeyLabels = std::map<std::string, std::string, std::less<>>;

/// Rewrites both objects in format 2. They are then to be read as one, with `settings` last, so that a move
/// which a kill cut short can be made again. What is wrong in them stays wrong, on its line. False if
/// `settings` was of format 2 already.
bool migrate_settings(JsonValue& settings, JsonValue& retired, const KeyLabels& labels);

}  // namespace interlace
