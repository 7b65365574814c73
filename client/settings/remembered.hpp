#pragma once

#include <string>

#include "client/settings/settings.hpp"
#include "proto/json/json_writer.hpp"

// What a window remembers of earlier games.

namespace interlace {

/// The name last used with these controls, or an empty one.
std::string name_at(const Settings& settings, Layout layout);
/// The most that the stage has earned at this window.
int stars_at(const Settings& settings, const Stage& stage);
/// Shapes and stages from someone's files cannot.
bool can_be_remembered(const Rules& rules);

/// The members `last_game` and `names` of extras.json.
void write_remembered(JsonWriter& out, const Settings& settings);
/// Reads one of the two members. Throws BadValue.
void read_remembered(const JsonValue& member, Settings& settings);

}  // namespace interlace
