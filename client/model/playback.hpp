#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/moment_finder.hpp"
#include "proto/files/timeline.hpp"

namespace interlace {

/// Counts the ticks that real time has brought due, and does not make up for a stall.
class TickPacer {
 public:
  int ticks_due(Time now, double speed);

 private:
  std::optional<Time> last_;
  double owed_ = 0;
};

/// A recording being watched.
class Playback {
 public:
  explicit Playback(Timeline timeline) : timeline_(std::move(timeline)) { follow({}); }

  const View& view() const { return view_; }
  const Timeline& timeline() const { return timeline_; }
  int length() const { return timeline_.length(); }
  bool playing() const { return playing_; }
  double speed() const { return speeds[speed_]; }

  /// Plays on, and returns what happened.
  std::vector<Event> update(Time now);
  /// Those that the last `update` brought.
  std::span<const Moment> moments() const { return moments_; }
  /// From the end, it starts again.
  void toggle();
  void change_speed(int by);
  void seek(int tick);
  /// Pauses, and goes to the nearest tick in that direction at which something is different.
  void step(int direction);

 private:
  static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};

  void follow(std::span<const Event> events);

  Timeline timeline_;
  View view_;
  MomentFinder finder_;
  std::vector<Moment> moments_;
  TickPacer pacer_;
  int speed_ = 2;
  bool playing_ = true;
};

}  // namespace interlace
