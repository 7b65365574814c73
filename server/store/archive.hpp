#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "common/system/worker.hpp"
#include "server/room/rate_limit.hpp"
#include "server/room/room_output.hpp"
#include "server/store/disk_warnings.hpp"
#include "server/store/replay_writer.hpp"
#include "server/store/score_keeper.hpp"

namespace interlace {

inline constexpr int max_replay_limit_mb = 1'000'000;

struct ArchiveConfig {
  std::filesystem::path folder;
  int replay_limit_mb = 200;   // in millions of bytes; 0 for no limit
  int longest_round_mb = 200;  // unless the limit is more, or there is none
};

/// Keeps each round as it is played, and its score. The recording has a thread that does nothing else, so it
/// never waits for a lock or for an earlier round's score.
class Archive {
 public:
  /// These are called on any thread.
  struct Hooks {
    std::function<void(Error)> warn = [](const Error&) {};
    /// A round is over, with points or without. `round` is what `rounds` gave during it.
    std::function<void(int round, HighScores)> ranked = [](int, const HighScores&) {};
  };

  Archive(const ArchiveConfig& config, Hooks hooks);

  void record(const Record& record);
  /// How many rounds have begun.
  int rounds() const { return rounds_; }
  /// When the latest began.
  const std::string& date() const { return date_; }

 private:
  void take(const Setup& setup);
  void take(const Step& step);
  void take(const RoundEnded& ended);
  bool earns_file();
  void begin_recording();
  void hand_over(std::function<void()> job);
  void hand_over_steps();

  int rounds_ = 0;
  std::string date_;
  std::optional<Setup> unplayed_;  // the round has no file yet
  bool was_played_ = false;
  RateLimit instant_rounds_{1, 200};
  std::string steps_;
  int last_tick_ = 0;
  std::uintmax_t most_round_bytes_;
  std::uintmax_t round_bytes_ = 0;
  bool is_cut_ = false;  // this round's recording ends where it has got to

  DiskWarnings warnings_;
  ScoreKeeper keeper_;
  ReplayWriter writer_;  // on the recorder's thread
  Worker recorder_;
};

}  // namespace interlace
