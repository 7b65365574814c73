#include "client/draw/motion.hpp"

#include <cmath>

namespace interlace {
namespace {

constexpr Duration slide_time = 90ms;
/// A slide starts part of the way there, so that the move shows in the very next frame.
constexpr float head_start = 0.3F;
constexpr float nudge = 0.22F;

}  // namespace

void Motion::observe(const View& view, std::span<const Event> events, SeatSet steered, Time now) {
  for (const Event& event : events) {
    if (const auto* push = std::get_if<Pushed>(&event)) steered = steered.without(push->seat) - push->moved;
  }
  const auto set_off = [&](Seat seat, Vec behind) {
    tracks_[seat].behind = behind;
    tracks_[seat].since = last_change_ = now;
  };
  for (const SeatView& seat : view.seats) {
    Track& track = tracks_[seat.seat];
    if (seat.piece && (!track.piece || track.serial != seat.serial)) {
      track.spawned = now;
      set_off(seat.seat, {});
    } else if (seat.piece && track.piece && seat.piece != track.piece) {
      const Vec step{real(track.piece->col - seat.piece->col), real(track.piece->row - seat.piece->row)};
      set_off(seat.seat,
              steered.contains(seat.seat) ? Vec{} : offset(seat.seat, now) + step * (1 - head_start));
    }
    track.piece = seat.piece;
    track.serial = seat.serial;
  }
  for (const Event& event : events) {
    const auto* blocked = std::get_if<Blocked>(&event);
    if (blocked == nullptr || blocked->by.empty()) continue;
    for (const Seat seat : blocked->by | SeatSet{blocked->seat}) {
      if (now - tracks_[seat].since > slide_time) set_off(seat, direction_of(blocked->action) * nudge);
    }
  }
}

Vec Motion::offset(Seat seat, Time now) const {
  const float left = 1 - seconds_of(now - tracks_[seat].since) / seconds_of(slide_time);
  return left > 0 ? tracks_[seat].behind * (left * left) : Vec{};
}

bool Motion::moving(Time now) const {
  return now - last_change_ <= slide_time;
}

Vec direction_of(Action action) {
  const Piece step = moved({}, action);
  return {real(step.col), real(step.row)};
}

}  // namespace interlace
