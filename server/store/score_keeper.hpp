#pragma once

#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "proto/files/scores.hpp"
#include "server/store/disk_warnings.hpp"
#include "server/store/replay_limit.hpp"
#include "server/store/replay_writer.hpp"

namespace interlace {

struct EndedRound {
  std::function<void(HighScores)> ranked;  // is called on the keeper's thread
  std::optional<ScoredRound> score;        // nothing if it was abandoned
  WrittenReplay replay;
};

/// Does what follows a round, on a thread of its own: it ranks and saves the score, and then keeps the
/// replays to their limit. All the rounds that are waiting are done as one, so it does not fall behind.
class ScoreKeeper {
 public:
  ScoreKeeper(std::filesystem::path data_folder, std::uintmax_t replay_bytes, DiskWarnings& warnings);
  ScoreKeeper(const ScoreKeeper&) = delete;
  ScoreKeeper& operator=(const ScoreKeeper&) = delete;
  /// Tries once more to save what is unsaved, and warns of what it could not.
  ~ScoreKeeper();

  /// On any thread.
  void take(EndedRound round);

 private:
  void run();
  void settle(std::vector<EndedRound> rounds, Duration patience);
  /// Whether all is on the disk.
  bool save(std::vector<EndedRound> rounds, Duration patience);
  void hold(EndedRound round);
  void give_up(const EndedRound& round);
  void note_problem(const std::optional<std::string>& problem);
  bool guarded(const std::function<void()>& work);

  std::filesystem::path folder_;
  DiskWarnings* warnings_;
  ReplayLimit limit_;
  std::vector<EndedRound> unsaved_;
  std::string hindrance_;  // why they are
  int lockouts_ = 0;       // in a row
  std::optional<std::string> last_problem_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<EndedRound> arrived_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace interlace
