#pragma once

#include <string>

#include "client/settings/settings.hpp"
#include "proto/json/json_writer.hpp"

// What a window remembers of earlier games.

namespace interlace {

/// The name last used with these controls, or an empty one.
std::string name_at(const Settings& settings, Layout layout);
/// Shapes and stages from someone's files cannot.
bool can_be_remembered(const Rules& rules);

/// As a rules file would have it: the preset, what differs from that, and a stage by its name.
void write_last_game(JsonWriter& out, const Rules& rules);
/// Throws BadValue.
Rules read_last_game(const JsonValue& json);

}  // namespace interlace
