#include "server/store/evening_files.hpp"

#include <ctime>

#include "common/base/text.hpp"
#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "proto/json/json_file.hpp"
#include "server/room/room_config.hpp"

namespace interlace {

SavedEvening load_evening(const std::filesystem::path& file) {
  SavedEvening saved;
  read_json(file, [&](const JsonValue& json) { saved = read_evening(json); });
  return saved;
}

std::optional<SavedEvening> load_evening_or_warn(const std::filesystem::path& file) {
  try {
    return load_evening(file);
  } catch (const FileError& error) {
    log_warning("a cup cannot go on, and its file is left as it is: " + printable(error.what()));
    return std::nullopt;
  }
}

bool is_stale(const SavedEvening& saved) {
  return std::time(nullptr) - saved.saved > longest_break.count();
}

bool is_same_server(const SavedEvening& saved, const ServerCommand& command) {
  const ServerCommand& then = saved.command;
  if (then.bind != command.bind && !then.bind.empty() && !command.bind.empty()) return false;
  if (command.port != 0 && saved.port == command.port) return true;
  return (command.port == 0 || then.port == 0) && (then.name.empty() || then.name == command.name);
}

void make_private_folder(const std::filesystem::path& folder) {
  make_folder(folder);
  // Not every file system has modes.
  std::error_code ignored;
  permissions(folder, std::filesystem::perms::others_all, std::filesystem::perm_options::remove, ignored);
}

}  // namespace interlace
