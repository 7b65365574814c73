#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

#include "common/base/time.hpp"

namespace interlace {

/// A claim on a file or folder that other programs, and other claims in this one, can see. The system ends it
/// with the process, so a kill leaves nothing behind.
class FileLock {
 public:
  /// Nothing if someone else has it for longer than `patience`. Throws std::system_error if it cannot be
  /// opened.
  static std::optional<FileLock> try_take(const std::filesystem::path& path, Duration patience = {});

  FileLock(FileLock&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
  FileLock& operator=(FileLock&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  explicit FileLock(std::intptr_t handle) : handle_(handle) {}

  std::intptr_t handle_;
};

}  // namespace interlace
