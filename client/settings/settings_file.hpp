#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "proto/json/json_value.hpp"

// A file of settings that other windows and other versions write too. Only what this window has changed is
// changed in it, so all else is kept, understood or not.

namespace interlace {

/// What has gone wrong with such a file.
struct SettingsProblem {
  enum class Kind : std::uint8_t { doubtful, broken, unsaved };

  Kind kind = Kind::doubtful;
  std::string cause;
  std::filesystem::path kept_as;  // if it is broken
};

struct SettingsFile {
  std::optional<JsonValue> object;  // nothing if there is no file, or none that can be used
  std::optional<SettingsProblem> problem;
};

/// A file that holds no JSON object is kept aside.
SettingsFile read_settings_file(const std::filesystem::path& path);

/// Makes in the file the changes that lead from the one JSON text to the other.
std::optional<SettingsProblem> amend_settings_file(const std::filesystem::path& path,
                                                   const std::string& before, const std::string& after);

/// Whether its `format` is above the newest that this program knows.
bool is_from_later_version(const JsonValue& object, int newest);

}  // namespace interlace
