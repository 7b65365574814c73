#include "client/draw/board/motion.hpp"

#include <cmath>

#include "client/draw/board/falling_pieces.hpp"

namespace interlace {
namespace {

constexpr Duration slide_time = 90ms;
/// A slide starts part of the way there, so that the move shows in the very next frame.
constexpr float slide_lead = 0.3F;
constexpr float nudge = 0.22F;
/// A new piece pulses, which must not become a flicker when pieces come fast.
constexpr Duration least_pulse_gap = 500ms;

SeatSet in_pushes(std::span<const Event> events) {
  SeatSet seats;
  for (const Event& event : events) {
    if (const auto* push = std::get_if<Pushed>(&event)) seats = seats | push->moved | SeatSet{push->seat};
  }
  return seats;
}

}  // namespace

void Motion::observe(const View& view, std::span<const Event> events, SeatSet steered, Time now) {
  steered = steered - in_pushes(events);
  const auto set_off = [&](PieceId id, Vec behind) {
    tracks_[id].behind = behind;
    tracks_[id].since = last_change_ = now;
  };
  PieceSet seen;
  for (const auto& [id, piece, serial] : falling_pieces(view)) {
    Track& track = tracks_[id];
    if (!seen_.contains(id) || track.serial != serial) {
      if (now - track.spawned > least_pulse_gap) track.spawned = now;
      set_off(id, {});
    } else if (piece != track.piece) {
      const Vec step{real(track.piece.col - piece.col), real(track.piece.row - piece.row)};
      if (step.x != 0) track.faces_left = step.x > 0;
      set_off(id, PieceSet{steered, {}}.contains(id) ? Vec{} : offset(id, now) + step * (1 - slide_lead));
    }
    track.piece = piece;
    track.serial = serial;
    seen.insert(id);
  }
  seen_ = seen;
  for (const Event& event : events) {
    const auto* blocked = std::get_if<Blocked>(&event);
    if (blocked == nullptr || (blocked->by.empty() && blocked->crates.empty())) continue;
    for (const PieceId id : PieceSet{blocked->by | SeatSet{blocked->seat}, blocked->crates}) {
      if (now - tracks_[id].since > slide_time) set_off(id, direction_of(blocked->action) * nudge);
    }
  }
}

Vec Motion::offset(PieceId id, Time now) const {
  const float left = 1 - seconds_of(now - tracks_[id].since) / seconds_of(slide_time);
  return left > 0 ? tracks_[id].behind * (left * left) : Vec{};
}

bool Motion::moving(Time now) const {
  return now - last_change_ <= slide_time;
}

Vec direction_of(Action action) {
  const Piece step = moved({}, action);
  return {real(step.col), real(step.row)};
}

}  // namespace interlace
