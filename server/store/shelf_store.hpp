#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "common/system/worker.hpp"
#include "server/room/shelf/errands.hpp"

namespace interlace {

/// Keeps the shelf in `stages/` of the data folder. What is removed or renamed goes to `stages/removed/`.
class ShelfStore {
 public:
  /// Both are called on a thread of its own.
  ShelfStore(std::filesystem::path data_folder, std::function<void(ShelfContents)> show,
             std::function<void(Error)> warn);

  /// Returns at once.
  void apply(const ShelfChange& change);

 private:
  void write(const ShelfChange& change);
  void put_aside(const std::filesystem::path& file) const;
  ShelfContents read();

  std::filesystem::path data_folder_;
  std::filesystem::path folder_ = data_folder_ / "stages";
  std::function<void(ShelfContents)> show_;
  std::function<void(Error)> warn_;
  std::map<std::string, std::filesystem::path> files_;  // by id; the thread's
  std::atomic<bool> will_read_ = false;
  Worker thread_{256};
};

}  // namespace interlace
