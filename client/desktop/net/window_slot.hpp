#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/system/file_lock.hpp"

namespace interlace {

inline constexpr int window_slot_format = 1;

/// Where a window went and with whom, by which the same command knows its slot again.
struct Stay {
  std::string server;
  std::vector<std::string> players;
};

/// Who a window is to a server: a random id, and the token of its present stay. Both lie in a numbered slot
/// of a folder, which is locked while this lives, so they outlast a crash and no two windows share them. A
/// folder that cannot be written costs a warning, and the id then lasts only as long as this does.
class WindowSlot {
 public:
  WindowSlot(const std::filesystem::path& folder, Stay stay);

  const std::string& id() const { return id_; }
  /// From a stay at the same server that never ended.
  const std::optional<std::string>& token() const { return token_; }

  void keep(const std::string& token);
  /// The seats have been given up.
  void end_stay();

 private:
  void save(const std::optional<Stay>& stay);

  Stay stay_;
  std::string id_;
  std::optional<std::string> token_;
  std::filesystem::path file_;
  std::optional<FileLock> lock_;
};

}  // namespace interlace
