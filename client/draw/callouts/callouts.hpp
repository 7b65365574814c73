#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "client/draw/board/camera.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/base/time.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// Puts moments into a few words: where they happened, or on a banner if they concern everyone. Only so many
/// show at once: the local players' first, and then the greatest.
class Callouts {
 public:
  void observe(const View& view, std::span<const Moment> moments, Time now);
  void draw(Canvas& canvas, const Framing& framing, const View& view, const Look& look, Time now);
  bool showing(Time now) const { return now < until_; }
  /// The places of those that were last drawn.
  std::span<const Rect> taken() const { return taken_; }

 private:
  struct Shown {
    Moment moment;
    const CalloutEntry* entry = nullptr;
    Time at;
    SeatSet seats;              // whom it concerns
    std::optional<float> lift;  // in its own heights, to stand clear of others
    bool dropped = false;       // for good, so that none flickers

    bool is_for(const Look& look) const;
  };

  /// The local players' come first, and then the greatest.
  std::pair<bool, int> priority_of(const Shown& shown) const;
  bool covers(const Rect& area) const;
  void draw_in(Canvas& canvas, const Viewport& port, std::size_t room, const View& view, const Look& look,
               Time now);
  void draw_banners(Canvas& canvas, const Rect& board, const View& view, const Look& look, Time now);
  std::optional<Rect> find_room(Shown& shown, const Rect& wanted, const Viewport& port,
                                const View& view) const;

  std::vector<Shown> placed_;
  std::vector<Shown> banners_;
  std::vector<Rect> taken_;
  SeatSet local_;  // as last drawn
  Time until_;
};

}  // namespace interlace
