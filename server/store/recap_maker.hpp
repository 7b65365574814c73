#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/system/worker.hpp"
#include "server/room/recap_shelf.hpp"

namespace interlace {

/// Keeps a table's round in memory for its guests, whatever the disk does, and at its end finds the play of
/// the round on another thread.
class RecapMaker {
 public:
  /// Is called on that thread, with the number that `record` was given.
  using Made = std::function<void(int number, std::shared_ptr<const KeptRound>)>;

  RecapMaker(Worker& thread, Made made) : thread_(&thread), made_(std::move(made)) {}
  RecapMaker(const RecapMaker&) = delete;
  RecapMaker& operator=(const RecapMaker&) = delete;
  ~RecapMaker() { *closing_ = true; }

  /// The round's number and date are the recorder's, by which a guest knows the host's file for the same.
  void record(const Record& record, int number, const std::string& date);

 private:
  void finish(const RoundEnded& ended, int number, const std::string& date);

  Worker* thread_;
  Made made_;
  Setup setup_;
  Tape tape_;
  bool was_played_ = false;
  std::optional<int> full_at_;  // the tick at which the tape had no more room
  std::shared_ptr<std::atomic<bool>> closing_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace interlace
