#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>
#include "common/system/file_lock.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

inline constexpr int window_slot_format = 1;
inline constexpr int device_file_format = 1;

/// Where a window went and with whom, by which the same command knows its slot again.
struct Stay {
  std::string server;                // empty for a room of its own
  std::vector<std::string> players;  // as the command line names them
};

/// Who a window is to a server: a random id, and the token of its present stay. Both lie in a numbered slot
/// of a folder, which is locked while this lives, so they outlast a crash and no two windows share them. A
/// folder that cannot be written costs a warning, and the id then lasts only as long as this does.
class WindowSlot {
 public:
  /// Of several slots of the same command, the one is taken whose players last had these names.
  WindowSlot(const std::filesystem::path& folder, Stay stay, std::vector<std::string> names = {});

  const std::string& id() const { return id_; }
  /// The same for all the windows of the folder.
  const std::string& device() const { return device_; }
  /// From a stay at the same server that never ended.
  const std::optional<std::string>& token() const { return token_; }
  /// With those three.
  Hello introduced(Hello hello) const;

  void keep(const std::string& token);
  /// The seats have been given up by players of these names.
  void end_stay(std::vector<std::string> names);

 private:
  void save();

  Stay stay_;
  std::vector<std::string> names_;
  std::string id_;
  std::string device_;
  std::optional<std::string> token_;
  std::filesystem::path file_;
  std::optional<FileLock> lock_;
};

}  // namespace interlace
