#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <utility>

#include "common/base/text.hpp"
#include "proto/wire/reasons.hpp"

namespace interlace {

/// Warnings about the disk, from any thread. A disk that goes on failing costs one.
class DiskWarnings {
 public:
  explicit DiskWarnings(std::function<void(Error)> warn) : warn_(std::move(warn)) {}

  void say(Error warning) const { warn_(std::move(warning)); }
  void note_failure(const std::string& cause) { say_once(error_for("not_recorded", {printable(cause)})); }
  void note_slowness() { say_once(error_for("disk_slow")); }
  /// A whole round has been saved, so another failure is news.
  void note_success() { failing_ = false; }

 private:
  void say_once(Error warning) {
    if (!failing_.exchange(true)) say(std::move(warning));
  }

  std::function<void(Error)> warn_;
  std::atomic<bool> failing_ = false;
};

}  // namespace interlace
