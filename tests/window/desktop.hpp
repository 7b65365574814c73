#pragma once

#include <optional>
#include <string>

#include "common/game/game.hpp"
#include "tests/support/process.hpp"

namespace interlace::test {

/// A virtual display of its own, with the real game on it.
class Desktop {
 public:
  /// `wrapper` goes before the program. Returns once the window has the keyboard.
  explicit Desktop(const Words& arguments, Variables variables = {}, const Words& wrapper = {});
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  Process& game() { return *game_; }
  /// Runs a program on this display, and returns its output. Throws if it fails.
  std::string run_beside(const Words& command) const;
  const std::string& display() const { return display_; }
  /// Runs xdotool.
  std::string control(Words words) const;
  void tap(Words keys) const;
  /// Starts a round, and taps the key until the recording shows that it has begun.
  void start_round(const std::string& key) const;
  /// Kills the game outright, and runs the same command again with the same home folder.
  void crash_and_restart();

  /// The text of the one round that the game has recorded, so far.
  std::string recording() const;
  /// Waits until the recording holds the text that often.
  bool records(std::string_view text, int times = 1) const;

 private:
  void open_window();

  TempDir home_;
  Process screen_;
  std::string display_;
  Words command_;
  Variables variables_;
  std::optional<Process> game_;
};

inline constexpr const char* slow_fall = R"({"gravity_ticks": 3600})";

struct Played {
  std::vector<Act> acts;
  std::vector<Event> events;
};

Played played_in(const std::string& recording);

/// A display for a game that is expected to exit.
Process virtual_screen();
std::string display_of(Process& screen);

}  // namespace interlace::test
