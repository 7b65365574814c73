#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "common/time.hpp"
#include "server/room/room_output.hpp"
#include "server/store/files.hpp"
#include "server/worker.hpp"

namespace interlace {

struct ArchiveConfig {
  std::filesystem::path folder;
};

/// Keeps each round as it is played, on a thread of its own. A disk that fails costs one warning.
class Archive {
 public:
  /// `warn` is called on any thread.
  Archive(ArchiveConfig config, std::function<void(std::string)> warn);

  void record(const Record& record);

 private:
  void hand_over(std::function<void()> job);
  void hand_over_steps();

  // On the worker's thread.
  void begin(const Setup& setup);
  void append(const std::string& text);
  void finish();
  void give_up(const std::string& cause);

  ArchiveConfig config_;
  std::function<void(std::string)> warn_;
  std::string steps_;
  int last_tick_ = 0;
  bool fell_behind_ = false;  // in this round, whose recording then ends where it has got to

  std::optional<NewFile> file_;
  Time last_sync_;
  bool warned_ = false;
  Worker worker_;
};

}  // namespace interlace
