#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "client/draw/board_scene.hpp"

namespace interlace {

/// Keeps the last seconds of a round, to show a long chain or a heave again, close and at half speed.
class InstantReplay {
 public:
  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments, Time now);
  /// Begins to show the push that it has caught, once all of it has happened.
  void begin_if_due(Time now);
  bool is_showing(Time now) const;
  /// Over whatever is there, while it is showing.
  void draw(Canvas& canvas, const Rect& area, Look look, Time now);

 private:
  struct Frame {
    View view;
    std::vector<Event> events;
    std::vector<Moment> moments;
    Time at;
  };

  struct Catch {
    Moment moment;
    Time at;
    SeatSet seats;  // in the chain
    Vec middle;     // of the chain, in cells
    Vec sight;      // the least that is shown about that
  };

  static Catch catch_of(const Moment& moment, const View& view, std::span<const Event> events, Time now);
  void draw_caption(Canvas& canvas, Rect area, const Translator& tr, float part) const;

  std::deque<Frame> frames_;
  Catch caught_;
  bool has_caught_ = false;
  std::optional<Time> began_;
  Time rests_until_;
  BoardScene scene_;
  std::size_t shown_ = 0;  // frames
};

}  // namespace interlace
