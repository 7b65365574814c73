#include "client/settings/settings_store.hpp"

#include <system_error>

#include "common/system/files.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {

SettingsStore::SettingsStore(std::filesystem::path file) : file_(std::move(file)) {
  load();
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
  const bool may_write = load();
  edit(settings_);
  if (!may_write) return;
  try {
    replace_file(file_, encode_settings(settings_));
    unsaved_ = false;
  } catch (const std::system_error& error) {
    cannot_save(error.what());
  }
}

bool SettingsStore::load() {
  std::error_code ignored;
  if (!exists(file_, ignored)) return true;
  try {
    read_json(file_, [&](const JsonValue& json) {
      Settings stored = read_settings(json);
      if (!unsaved_) settings_ = std::move(stored);
    });
  } catch (const FileError& fault) {
    try {
      problem_ = Problem{fault.what(), keep_aside(file_)};
    } catch (const std::system_error&) {
      cannot_save(fault.what());
      return false;
    }
  }
  return true;
}

void SettingsStore::cannot_save(const std::string& cause) {
  if (!std::exchange(unsaved_, true)) problem_ = Problem{cause, std::nullopt};
}

}  // namespace interlace
