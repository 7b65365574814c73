#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "common/system/worker.hpp"
#include "server/room/room_output.hpp"
#include "server/store/replay_limit.hpp"

namespace interlace {

inline constexpr int max_replay_limit_mb = 1'000'000;

struct ArchiveConfig {
  std::filesystem::path folder;
  int replay_limit_mb = 200;  // in millions of bytes; 0 for no limit
};

/// Keeps each round as it is played, and its score, on a thread of its own. A disk that fails costs one
/// warning.
class Archive {
 public:
  /// These are called on any thread.
  struct Hooks {
    std::function<void(std::string)> warn = [](const std::string&) {};
    /// A round is over. `round` is what `rounds` gave during it.
    std::function<void(int round, HighScores)> ranked = [](int, const HighScores&) {};
  };

  Archive(ArchiveConfig config, Hooks hooks);

  void record(const Record& record);
  /// How many rounds have begun.
  int rounds() const { return rounds_; }

 private:
  struct Ending {
    int round = 0;
    Rules rules;
    int players = 0;
    int ticks = 0;
    RoundResult result;
    bool has_every_step = true;
  };

  void take(const Setup& setup);
  void take(const Step& step);
  void take(const RoundEnded& ended);
  void hand_over(std::function<void()> job);
  void hand_over_steps();

  // On the worker's thread.
  void guarded(const std::function<void()>& work);
  void begin(const Setup& setup, const std::string& date);
  void append(const std::string& text);
  void finish(const Ending& ending, const std::string& date);
  void rank(const Ending& ending, const std::string& date, const std::string& replay);
  void note_failure(const std::string& cause);
  void note_problem(const std::optional<std::string>& problem);

  ArchiveConfig config_;
  Hooks hooks_;
  int rounds_ = 0;
  std::string date_;
  std::string steps_;
  int last_tick_ = 0;
  bool fell_behind_ = false;  // in this round, whose recording then ends where it has got to

  std::optional<NewFile> file_;
  std::optional<FileLock> claim_;  // tells other programs that the file is being written
  ReplayAge last_file_;
  Time last_sync_;
  ReplayLimit limit_;
  bool round_failed_ = false;
  bool warned_ = false;
  std::optional<std::string> last_problem_;
  Worker worker_;
};

}  // namespace interlace
