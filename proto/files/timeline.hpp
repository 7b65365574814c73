#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "common/game/game.hpp"

namespace interlace {

class RecordingReader;

/// A recording in memory, which can be watched from any tick. It starts at tick 0.
class Timeline {
 public:
  /// These read and check the whole recording, and throw FileError.
  explicit Timeline(const std::filesystem::path& path);
  Timeline(std::istream& in, const std::string& name);

  /// Set if the last step is cut short.
  const std::optional<std::string>& warning() const { return warning_; }
  /// The last tick.
  int length() const { return length_; }
  int tick() const { return now_.game.tick(); }
  bool at_end() const { return tick() == length_; }
  /// After the steps of the present tick. Names are printable and bounded.
  View view() const { return now_.game.view(); }

  /// Goes to the tick, held within 0 and `length`.
  void seek(int tick);
  /// Goes on by that many ticks, or to the end, and returns what happened on the way.
  std::vector<Event> advance(int ticks);

 private:
  /// An action in 8 bytes, since an hour has hundreds of thousands. Other deeds wait in `rare_deeds_`.
  struct PackedStep {
    int tick = 0;
    std::uint8_t seat = 0;
    std::optional<Action> action;
  };

  struct Moment {
    Game game;
    std::size_t steps_taken = 0;
    std::size_t rare_deeds_taken = 0;
  };

  explicit Timeline(RecordingReader&& reader);
  Timeline(std::istream&& in, const std::string& name) : Timeline(in, name) {}
  void keep(const Step& step);
  void play_until(int tick, std::vector<Event>* events);

  std::vector<PackedStep> steps_;
  std::vector<Deed> rare_deeds_;
  std::vector<Moment> checkpoints_;  // one every `spacing_` ticks
  int spacing_ = 0;
  int length_ = 0;
  Moment now_;
  std::optional<std::string> warning_;
};

}  // namespace interlace
