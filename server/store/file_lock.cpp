#include "server/store/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "common/time.hpp"

namespace interlace {

std::optional<FileLock> FileLock::try_take(const std::filesystem::path& path) {
  FileLock lock{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
  if (lock.descriptor_ < 0) {
    const int cause = errno;
    throw std::system_error{cause, std::generic_category(), "cannot open " + path.string()};
  }
  // Any other failure means that the file system has no locks, and it is better used without than not at all.
  if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
  return lock;
}

FileLock FileLock::take(const std::filesystem::path& path) {
  // Waiting in flock itself would last for as long as the holder is suspended.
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
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace interlace
