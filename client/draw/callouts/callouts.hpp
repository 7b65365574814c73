#pragma once

#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "client/draw/board/camera.hpp"
#include "client/draw/callouts/callout.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// Puts events and moments into a few words: where they happened, or across the board if they concern
/// everyone. Only so many show at once: the local players' first, and then the greatest.
class Callouts {
 public:
  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments, Time now);
  void draw(Canvas& canvas, const Framing& framing, const View& view, const Look& look, Time now);
  bool showing(Time now) const { return now < until_; }
  /// The places of those that were last drawn.
  std::span<const Rect> taken() const { return taken_; }

 private:
  struct Callout {
    std::variant<Event, Moment> subject;
    Time at;
    int rank = 0;
    Vec place;  // in columns and rows
    SeatSet seats;
    bool paid = false;          // of a delivery whose points rise by themselves
    std::optional<float> lift;  // in its own heights, to stand clear of others
    bool dropped = false;       // for good, so that none flickers

    const Moment* moment() const { return std::get_if<Moment>(&subject); }
    bool is_for(const Look& look) const;
    Wording wording(const View& view, const Look& look) const;
  };

  /// The local players' come first, and then the greatest.
  std::pair<bool, int> priority_of(const Callout& callout) const;
  bool covers(const Rect& area) const;
  void announce(Callout callout);
  void draw_in(Canvas& canvas, const Viewport& port, std::size_t room, const View& view, const Look& look,
               Time now);
  void draw_announcement(Canvas& canvas, const Rect& board, const View& view, const Look& look, Time now);
  std::optional<Rect> find_room(Callout& callout, const Rect& wanted, const Viewport& port,
                                const View& view) const;

  std::vector<Callout> callouts_;
  std::vector<Callout> announcements_;
  std::vector<Rect> taken_;
  SeatSet local_;  // as last drawn
  Time until_;
};

}  // namespace interlace
