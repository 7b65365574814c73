#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/base/time.hpp"
#include "proto/wire/server_codec.hpp"

namespace interlace {

/// Fetches what a server offers after each round, a part at a time: the play of the round, then the
/// recording.
class RecapFetcher {
 public:
  using Text = std::shared_ptr<const std::string>;

  /// What has come of one round.
  struct Round {
    Recap recap;
    std::vector<State> play;  // in the order of their ticks
    bool has_play = false;    // all of it
    Text recording;           // once it is whole; nobody has checked it
    int lines_fetched = 0;
    bool recording_lost = false;

    bool offers_recording() const { return recap.lines > 0 && !recording_lost; }
  };

  void take(const Recap& recap);
  void take(const Part& part);
  /// The results are over. Recordings go on being fetched.
  void leave_results();
  /// The connection is a new one, which owes no answer.
  void ask_again() { asked_.reset(); }
  /// What to send now, if anything.
  std::optional<Fetch> next_fetch(Time now);

  /// The round whose results stand, or null.
  const Round* current() const;
  /// Those that have become whole since the last call.
  std::vector<Text> take_recordings() { return std::exchange(whole_, {}); }

 private:
  struct Transfer {
    Round round;
    std::string text;
    Mirror mirror;
    int play_lines = 0;
  };

  static std::optional<Fetch> wanted_of(const Transfer& transfer);
  static void take_play(Transfer& transfer, const Part& part);
  void take_recording(Transfer& transfer, const Part& part);

  std::deque<Transfer> transfers_;  // the latest first
  std::optional<Fetch> asked_;
  Time asked_at_;
  std::vector<Text> whole_;
};

}  // namespace interlace
