#include "server/store/saver.hpp"

#include <system_error>
#include <utility>

#include "common/base/text.hpp"
#include "common/base/time.hpp"

namespace interlace {
namespace {

constexpr Duration time_between_tries = 2s;

}  // namespace

Saver::~Saver() {
  const std::scoped_lock lock{mutex_};
  closing_ = true;
  changed_.notify_one();
}

void Saver::save(const std::string& name, std::function<void()> write) {
  {
    const std::scoped_lock lock{mutex_};
    unsaved_[name] = std::move(write);
  }
  // If the queue is full, a job that is in it will write this.
  writer_.post([this] { write_until_saved(); });
}

void Saver::write_until_saved() {
  std::unique_lock lock{mutex_};
  while (!unsaved_.empty()) {
    const bool is_last_try = closing_;
    Writes writes = std::exchange(unsaved_, {});
    lock.unlock();
    try_all(writes);
    lock.lock();
    if (writes.empty() || is_last_try) continue;
    unsaved_.merge(writes);
    changed_.wait_for(lock, time_between_tries, [&] { return closing_; });
  }
}

void Saver::try_all(Writes& writes) {
  std::erase_if(writes, [&](const auto& entry) {
    try {
      entry.second();
      return true;
    } catch (const std::system_error& error) {
      if (!std::exchange(failing_, true)) warn_(printable(error.what()));
      return false;
    }
  });
  failing_ = !writes.empty();
}

}  // namespace interlace
