#pragma once

#include <span>

#include "client/draw/canvas/geometry.hpp"
#include "common/base/time.hpp"
#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// How far each piece is drawn from its true place, so that pushes and corrections slide. The game itself
/// never waits for this.
class Motion {
 public:
  /// `steered` are the seats that this window has just moved. Unless they pushed, they jump there at once.
  void observe(const View& view, std::span<const Event> events, SeatSet steered, Time now);

  /// In cells.
  Vec offset(PieceId id, Time now) const;
  /// Seconds since the seat's piece appeared.
  float age(Seat seat, Time now) const { return seconds_of(now - tracks_[seat].spawned); }
  /// The side to which it last moved.
  Action facing(PieceId id) const { return tracks_[id].faces_left ? Action::left : Action::right; }
  bool moving(Time now) const;

 private:
  struct Track {
    Piece piece;
    std::int64_t serial = 0;
    Time spawned;
    Vec behind;
    Time since;
    bool faces_left = false;
  };

  ByPiece<Track> tracks_{};
  PieceSet seen_;  // in the last view
  Time last_change_;
};

/// One step of the action, in cells. Nothing for a turn.
Vec direction_of(Action action);

}  // namespace interlace
