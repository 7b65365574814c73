#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/draw/board/motion.hpp"
#include "client/draw/effects/event_effects.hpp"

namespace interlace {

/// Each seat's name by its piece, where it hides no piece, falling or settled. Local seats, those who push
/// and the leader get the best places, and a name that finds none is left out.
class NameTags {
 public:
  /// What else is on the board.
  struct Surroundings {
    const EventEffects* effects = nullptr;
    const Motion* motion = nullptr;
    std::span<const Rect> callouts;
  };

  void draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
            const Surroundings& around, Time now);
  /// Those of the viewport that was last drawn.
  const std::vector<Rect>& shown() const { return shown_; }

 private:
  /// A tag stays on its side of the piece for a while, or away, so that it does not jitter.
  struct Berth {
    std::optional<std::size_t> side;
    Time until;
  };

  /// Returns the seats whose pieces are in view.
  SeatSet find_obstacles(const Viewport& port, const View& view, const Look& look, const Surroundings& around,
                         Time now);
  std::optional<Rect> place(Berth& berth, Vec size, const Rect& piece, const Viewport& port,
                            const Board& board, Time now) const;

  BySeat<Berth> berths_{};
  std::vector<Rect> obstacles_;
  std::vector<Rect> shown_;
};

}  // namespace interlace
