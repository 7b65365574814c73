#pragma once

#include <deque>
#include <optional>
#include <span>

#include "client/draw/board/falling_pieces.hpp"
#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "client/draw/effects/push_feel.hpp"
#include "client/draw/effects/strobe_limit.hpp"
#include "common/base/time.hpp"
#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// Remembers events for as long as they show, and draws those that are not part of a piece.
class EventEffects {
 public:
  void observe(const View& view, std::span<const Event> events, StrobeLimit& limit, Time now);
  void draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now) const;
  /// Marks what stopped a refused push.
  void draw_obstacles(Canvas& canvas, const Viewport& port, const View& view, Time now) const;

  /// The push that the piece has given, taken or been caught up in.
  std::optional<Contact> contact(const FallingPiece& piece, Time now) const;
  /// How far, in cells, a safe that too few have pushed is off its place.
  Vec shake(PieceId id, Time now) const;
  /// How far, in cells, a push has jolted the piece off its place.
  Vec recoil(PieceId id, Time now) const;
  bool showing(Time now) const { return now < until_; }

 private:
  struct Touch {
    Contact contact;
    std::int64_t serial = 0;
    Time at;
    Time reached;  // by the wave

    Contact as_of(Time now) const;
  };

  struct Effect {
    Event event;
    Columns columns;  // that it lights
    Time at;
    bool lit = true;  // false beyond the limit, which leaves only a clear's sparks
  };

  static void draw_effect(Canvas& canvas, const Viewport& port, const Effect& effect, const View& view,
                          const Look& look, float age);
  void touch(const View& view, PieceSet group, const Contact& contact, Time now);

  ByPiece<std::optional<Touch>> touches_{};
  ByPiece<std::optional<Time>> strained_{};
  std::deque<Effect> effects_;
  Time until_;
};

}  // namespace interlace
