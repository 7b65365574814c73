#include "common/system/file_lock.hpp"

#include <system_error>
#include <thread>

#include "common/system/platform.hpp"

namespace interlace {

std::optional<FileLock> FileLock::try_take(const std::filesystem::path& path) {
  if (const auto handle = platform::try_lock(path)) return FileLock{*handle};
  return std::nullopt;
}

FileLock FileLock::take(const std::filesystem::path& path) {
  // Waiting in the system would last for as long as the holder is suspended.
  constexpr Duration patience = 10s;
  constexpr Duration pause = 2ms;
  for (Duration waited{}; waited < patience; waited += pause) {
    if (auto lock = try_take(path)) return std::move(*lock);
    std::this_thread::sleep_for(pause);
  }
  throw std::system_error{std::make_error_code(std::errc::device_or_resource_busy),
                          "another program keeps " + path.string() + " locked"};
}

FileLock::~FileLock() {
  if (handle_ != -1) platform::unlock(handle_);
}

}  // namespace interlace
