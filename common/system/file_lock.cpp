#include "common/system/file_lock.hpp"

#include <thread>

#include "common/system/platform.hpp"

namespace interlace {

std::optional<FileLock> FileLock::try_take(const std::filesystem::path& path, Duration patience) {
  // Waiting in the system would last for as long as the holder is suspended.
  const Time end = platform::now() + patience;
  while (true) {
    if (const auto handle = platform::try_lock(path)) return FileLock{*handle};
    if (platform::now() >= end) return std::nullopt;
    std::this_thread::sleep_for(2ms);
  }
}

FileLock::~FileLock() {
  if (handle_ != -1) platform::unlock(handle_);
}

}  // namespace interlace
