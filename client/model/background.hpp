#pragma once

#include <functional>
#include <memory>

namespace interlace {

/// Work that goes on beside the window's.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  /// Waits for the work to end.
  virtual ~Job() = default;

  /// Once this is true, what the work wrote may be read.
  virtual bool done() const = 0;
};

/// Where work goes that would stall the window, such as a write to the disk.
class Background {
 public:
  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  virtual ~Background() = default;

  /// The work must not throw.
  [[nodiscard]] virtual std::unique_ptr<Job> start(std::function<void()> work) = 0;
};

}  // namespace interlace
