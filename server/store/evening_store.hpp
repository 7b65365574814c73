#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "common/system/file_lock.hpp"
#include "proto/files/evening_file.hpp"
#include "proto/wire/messages.hpp"
#include "server/store/saver.hpp"

namespace interlace {

/// Keeps the main room's people and its cup in the data folder. Each server that shares the folder has a file
/// of its own.
class EveningStore {
 public:
  /// A game with no network never takes a hosted one's file. `warn` is called on any thread.
  EveningStore(const std::filesystem::path& data_folder, bool listens, ServerCommand command,
               std::function<void(Error)> warn);

  /// What was there at the start, as far as it goes on under this command.
  const std::optional<Evening>& unfinished() const { return unfinished_; }
  /// Before the first save.
  void note_port(int port) { port_ = port; }
  /// Returns at once, and keeps trying. If nothing in it is worth going on with, the file is removed.
  void save(std::shared_ptr<const Evening> evening);

 private:
  struct Slot {
    std::filesystem::path file;
    FileLock lock;
  };

  std::filesystem::path file_numbered(int number) const;
  void find_unfinished();
  Slot free_slot() const;
  void write(const Evening& evening);

  std::filesystem::path folder_;
  bool listens_;
  ServerCommand command_;
  int port_ = 0;
  std::optional<Evening> unfinished_;
  std::optional<Slot> slot_;  // the saver's, once it has work
  Saver saver_;
};

}  // namespace interlace
