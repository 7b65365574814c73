#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "common/system/worker.hpp"

namespace interlace {

/// Writes the latest state of some files on a thread of its own, and keeps trying while the disk fails.
class Saver {
 public:
  /// Is called on that thread, once for each spell of failures.
  explicit Saver(std::function<void(const std::string& cause)> warn) : warn_(std::move(warn)) {}
  Saver(const Saver&) = delete;
  Saver& operator=(const Saver&) = delete;
  /// Tries once more to save what could not be.
  ~Saver();

  /// Returns at once. `write` replaces any that still waits under this name, and may throw std::system_error.
  void save(const std::string& name, std::function<void()> write);

 private:
  using Writes = std::map<std::string, std::function<void()>>;

  void write_until_saved();
  /// Leaves those that fail.
  void try_all(Writes& writes);

  std::function<void(const std::string&)> warn_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Writes unsaved_;  // these two are under the mutex
  bool closing_ = false;
  bool failing_ = false;  // the writer's
  Worker writer_{2};
};

}  // namespace interlace
