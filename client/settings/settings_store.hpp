#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "client/settings/settings.hpp"

namespace interlace {

/// The settings and their file.
class SettingsStore {
 public:
  struct Problem {
    std::string cause;
    std::optional<std::filesystem::path> kept_as;  // of a broken file; without it, saving failed
  };

  explicit SettingsStore(std::filesystem::path file);

  const Settings& get() const { return settings_; }
  /// Reads the file afresh first, so that two windows keep each other's changes.
  void change(const std::function<void(Settings&)>& edit);
  /// What the person has yet to be told.
  std::optional<Problem> take_problem() { return std::exchange(problem_, std::nullopt); }

 private:
  /// False if there is a file that could be neither read nor kept aside.
  bool load();
  void cannot_save(const std::string& cause);

  std::filesystem::path file_;
  Settings settings_;
  std::optional<Problem> problem_;
  bool unsaved_ = false;
};

}  // namespace interlace
