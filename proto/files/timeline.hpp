#pragma once

#include <exception>
#include <filesystem>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "common/game/game.hpp"
#include "common/game/tape.hpp"

namespace interlace {

class RecordingReader;

/// A recording in memory, which can be watched from any tick. It starts at tick 0.
class Timeline {
 public:
  /// Is told many times a second how much has been read, from 0 to 1, and answers whether to go on.
  using Progress = std::function<bool(float share)>;

  class Stopped : public std::exception {
   public:
    const char* what() const noexcept override { return "the reading was stopped"; }
  };

  /// These read and check the whole recording. They throw FileError, or Stopped if `progress` says so.
  explicit Timeline(const std::filesystem::path& path, const Progress& progress = {});
  Timeline(std::istream& in, const std::string& name, const Progress& progress = {});
  /// Of a round that was played here, for so many ticks.
  Timeline(const Setup& setup, Tape tape, int length);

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
  /// Goes to just before the tick, so that `advance` tells all that happens in it, even in the first.
  void seek_before(int tick);
  /// Goes on by that many ticks, or to the end, and returns what happened on the way.
  std::vector<Event> advance(int ticks);

 private:
  struct Checkpoint {
    Game game;
    std::size_t steps_taken = 0;
  };

  Timeline(RecordingReader&& reader, std::istream& in, const Progress& progress);
  Timeline(std::istream&& in, const std::string& name, const Progress& progress)
      : Timeline(in, name, progress) {}
  void keep_checkpoint(std::size_t steps_taken);
  void play_until(int tick, std::vector<Event>* events);

  Tape tape_;
  std::vector<Checkpoint> checkpoints_;  // one every `spacing_` ticks
  int spacing_ = 10 * ticks_per_second;
  int length_ = 0;
  Checkpoint now_;
  std::optional<std::string> warning_;
};

}  // namespace interlace
