#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/model/background.hpp"
#include "client/settings/settings.hpp"
#include "client/settings/settings_file.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// The settings of this window, and their saving.
class SettingsStore {
 public:
  explicit SettingsStore(std::filesystem::path folder);
  SettingsStore(const SettingsStore&) = delete;
  SettingsStore& operator=(const SettingsStore&) = delete;
  ~SettingsStore();

  const Settings& get() const { return settings_; }
  /// Keys in a file of an older format are named by these, so they should come before the first save.
  void set_labels(const KeyLabels& labels);
  void change(const std::function<void(Settings&)>& edit);
  /// To be called often. It saves what has changed, but at most twice a second.
  void save_soon(Background& background, Time now);
  void save_now();
  /// What the person has yet to be told.
  std::vector<SettingsProblem> take_problems() { return std::exchange(problems_, {}); }

 private:
  struct Saving {
    Settings settings;
    std::vector<SettingsProblem> problems;
  };

  bool has_unsaved() const { return wants_rewriting_ || settings_ != saved_; }
  void write();
  void finish_saving();

  std::filesystem::path folder_;
  KeyLabels labels_;
  Settings settings_;
  Settings saved_;
  bool wants_rewriting_ = false;
  bool changed_ = false;
  bool failing_ = false;
  Time next_save_;
  std::vector<SettingsProblem> problems_;
  Saving saving_;  // the job's, while there is one
  std::unique_ptr<Job> job_;
};

}  // namespace interlace
