#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "client/settings/settings.hpp"
#include "proto/migrations/settings_1.hpp"

// settings.json, which other windows write too.

namespace interlace {

struct SettingsProblem {
  enum class Kind : std::uint8_t {
    doubtful,  // a value is passed over
    kept,      // the file was rewritten, and a copy has what could not be read
    unsaved
  };

  Kind kind = Kind::doubtful;
  std::string cause;
  std::filesystem::path kept_as;
};

struct LoadedSettings {
  Settings settings;
  std::vector<SettingsProblem> problems;
  bool wants_rewriting = false;  // it is broken, or of an older format
};

/// Changes nothing on the disk. An older format needs the labels of the keys.
LoadedSettings load_settings(const std::filesystem::path& folder, const KeyLabels& labels);

/// Makes in the file only the changes that lead from `before` to `after`. A later version's file is left
/// alone.
std::vector<SettingsProblem> save_settings(const std::filesystem::path& folder, const KeyLabels& labels,
                                           const Settings& before, const Settings& after);

}  // namespace interlace
