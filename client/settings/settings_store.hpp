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

/// The settings and their two files. Release 1 shares the folder, and sets settings.json aside at any key or
/// value that it does not know, so all that is newer goes to extras.json.
class SettingsStore {
 public:
  explicit SettingsStore(std::filesystem::path folder);
  SettingsStore(const SettingsStore&) = delete;
  SettingsStore& operator=(const SettingsStore&) = delete;
  ~SettingsStore();

  const Settings& get() const { return settings_; }
  void change(const std::function<void(Settings&)>& edit);
  /// To be called often. It saves what has changed, but at most twice a second.
  void save_soon(Background& background, Time now);
  void save_now();
  /// What the person has yet to be told.
  std::vector<SettingsProblem> take_problems() { return std::exchange(problems_, {}); }

 private:
  /// The settings as each file has them.
  struct Texts {
    std::string settings;
    std::string extras;
  };

  struct Saving {
    Texts texts;
    std::vector<SettingsProblem> problems;
  };

  void load(const char* name, const std::function<void(const JsonValue&, Doubts&)>& read);
  Texts texts() const;
  void write(Saving& saving) const;
  void finish(Saving saving);

  std::filesystem::path folder_;
  Settings settings_;
  std::string shared_language_;  // as settings.json has it
  Texts saved_;
  bool changed_ = false;
  bool failing_ = false;
  Time next_save_;
  std::vector<SettingsProblem> problems_;
  Saving saving_;  // the job's, while there is one
  std::unique_ptr<Job> job_;
};

}  // namespace interlace
