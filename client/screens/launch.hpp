#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/languages/language.hpp"

namespace interlace {

/// What the command line and the environment ask of the window.
struct Launch {
  std::optional<int> players;
  std::vector<std::string> names;
  std::optional<int> replay_limit_mb;  // beats the setting
  bool names_rules = false;            // which beat the last game

  bool fullscreen = false;
  std::string locale;
  std::filesystem::path config_folder;
  std::span<const Language> languages = built_in_languages();

  /// How many sit at this keyboard when a game opens.
  int people() const { return std::max(players.value_or(1), static_cast<int>(names.size())); }
};

}  // namespace interlace
