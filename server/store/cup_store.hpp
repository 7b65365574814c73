#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "common/system/file_lock.hpp"
#include "common/system/worker.hpp"
#include "proto/files/cup_file.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// What a server was started with. A cup goes on only with the server that began it.
struct CupCommand {
  bool listens = true;
  Rules rules;
  std::optional<int> rounds;
};

/// Keeps an unfinished cup in the data folder. Each server that shares the folder has a file of its own.
class CupStore {
 public:
  /// `warn` is called on any thread.
  CupStore(const std::filesystem::path& data_folder, CupCommand command, std::function<void(Error)> warn);

  /// What was there at the start.
  const std::optional<CupProgress>& unfinished() const { return unfinished_; }
  /// Returns at once. With nothing, the file is removed.
  void save(const std::optional<CupProgress>& progress);

 private:
  struct Slot {
    std::filesystem::path file;
    FileLock lock;
  };

  std::filesystem::path file_numbered(int number) const;
  void find_unfinished();
  Slot free_slot() const;
  void write_latest();

  std::filesystem::path folder_;
  CupCommand command_;
  std::function<void(Error)> warn_;
  std::optional<CupProgress> unfinished_;
  std::mutex mutex_;
  std::optional<CupProgress> latest_;  // under the mutex
  std::optional<Slot> slot_;           // these two are the writer's, once it has work
  bool failing_ = false;
  Worker writer_{2};
};

}  // namespace interlace
