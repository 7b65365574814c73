#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "common/game/rules.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// Writes an object of settings.
void write_value(JsonWriter& out, const RulesChange& change);
/// Writes the preset and every setting.
void write_value(JsonWriter& out, const Rules& rules);

/// The keys that an object of settings may have.
std::vector<std::string_view> setting_keys();

/// Throws BadValue at a bad or unknown setting.
void read_value(const JsonValue& json, RulesChange& change);
/// For rules that a program stored; see `read_stored_rules`.
void read_value(const JsonValue& json, Rules& rules);
/// Reads one member of an object of settings into the change.
void read_setting(const JsonValue& member, RulesChange& change);

/// Throws FileError.
RulesChange read_rules_file(const std::filesystem::path& path);

}  // namespace interlace
