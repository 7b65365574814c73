#include "common/system/worker.hpp"

#include <utility>

namespace interlace {

Worker::Worker(std::size_t most_jobs) : most_jobs_(most_jobs), thread_([this] { run(); }) {}

Worker::~Worker() {
  {
    const std::scoped_lock lock{mutex_};
    closing_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

bool Worker::post(std::function<void()> job) {
  {
    const std::scoped_lock lock{mutex_};
    if (jobs_.size() >= most_jobs_) return false;
    jobs_.push_back(std::move(job));
  }
  changed_.notify_one();
  return true;
}

void Worker::run() {
  while (true) {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const auto job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace interlace
