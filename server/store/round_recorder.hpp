#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "server/room/room_output.hpp"
#include "server/store/archive.hpp"

namespace interlace {

/// Keeps each round of one table as it is played, and its score.
class RoundRecorder {
 public:
  /// A round is over, with points or without. It is called on any thread, with what `round` gave during it.
  using Ranked = std::function<void(int round, HighScores)>;

  RoundRecorder(Archive& archive, Ranked ranked) : archive_(&archive), ranked_(std::move(ranked)) {}

  void record(const Record& record);
  /// The number of the latest to begin, among all of the server's.
  int round() const { return round_; }
  /// When it began.
  const std::string& date() const { return date_; }

 private:
  void take(const Setup& setup);
  void take(const Step& step);
  void take(const RoundEnded& ended);
  bool earns_file();
  void begin_recording();
  void hand_over(std::function<void()> job);
  void hand_over_steps();

  Archive* archive_;
  Ranked ranked_;
  int round_ = 0;
  std::string date_;
  std::optional<Setup> unplayed_;          // the round has no file yet
  std::shared_ptr<WrittenReplay> replay_;  // the archive's thread's
  bool was_played_ = false;
  std::string steps_;
  int last_tick_ = 0;
  std::uintmax_t round_bytes_ = 0;
  bool is_cut_ = false;  // this round's recording ends where it has got to
};

}  // namespace interlace
