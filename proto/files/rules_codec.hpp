#pragma once

#include <filesystem>

#include "common/game/rules.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// Writes an object of settings.
void write_value(JsonWriter& out, const RulesChange& change);
/// Writes the preset and every setting.
void write_value(JsonWriter& out, const Rules& rules);

/// Throws BadValue at a bad or unknown setting.
void read_value(const JsonValue& json, RulesChange& change);
void read_value(const JsonValue& json, Rules& rules);
/// Reads one member of an object of settings into the change.
void read_setting(const JsonValue& member, RulesChange& change);

/// Throws FileError.
RulesChange read_rules_file(const std::filesystem::path& path);

}  // namespace interlace
