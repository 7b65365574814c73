#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace interlace {

/// A thread for work that may block, such as a disk or a terminal, so that the event loop never does.
class Worker {
 public:
  explicit Worker(std::size_t most_jobs);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  /// Finishes the jobs that are waiting.
  ~Worker();

  /// False, and the job is dropped, if too many are waiting.
  bool post(std::function<void()> job);

 private:
  void run();

  std::size_t most_jobs_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace interlace
