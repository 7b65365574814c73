#pragma once

#include <filesystem>
#include <functional>

#include "common/game/campaign.hpp"
#include "common/system/worker.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// Keeps the stages' stars in the data folder. Servers that share it add to each other's.
class StarStore {
 public:
  /// `warn` is called on any thread.
  StarStore(const std::filesystem::path& data_folder, std::function<void(Error)> warn)
      : file_(data_folder / "stars.json"), warn_(std::move(warn)) {}
  StarStore(const StarStore&) = delete;
  StarStore& operator=(const StarStore&) = delete;
  /// Tries once more to save what could not be.
  ~StarStore();

  /// Nothing, with a warning, if the file cannot be read. It is then never written.
  StageStars load() const;
  /// Returns at once.
  void save(StageStars stars);

 private:
  void write_unsaved();

  std::filesystem::path file_;
  std::function<void(Error)> warn_;
  StageStars unsaved_;  // the writer's
  Worker writer_{128};
};

}  // namespace interlace
