#include "common/game/hint_finder.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace interlace {
namespace {

constexpr int ticks_between_hints = ticks_per_second;
/// In columns. What is farther off is someone else's business.
constexpr int within_call = 12;

int columns_between(const Piece& one, const Piece& other) {
  return std::abs(one.col - other.col);
}

/// Whether the nearest crate that still has to be pushed is wholly above the piece.
bool is_below_its_crate(const Piece& piece, const GameView& view) {
  const Crate* nearest = nullptr;
  for (const Crate& crate : view.crates) {
    if (!crate.hangs_until || columns_between(piece, crate.piece) > within_call) continue;
    if (nearest == nullptr || columns_between(piece, crate.piece) < columns_between(piece, nearest->piece))
      nearest = &crate;
  }
  return nearest != nullptr && cells_of(nearest->piece, view.rules.pieces).back().row <
                                   cells_of(piece, view.rules.pieces).front().row;
}

}  // namespace

std::vector<Moment> HintFinder::observe(const GameView& view, std::span<const Event> events) {
  if (view.phase != Phase::playing || view.tick < looked_at_) *this = {};
  if (view.phase != Phase::playing) return {};
  for (const Event& event : events) {
    if (const auto* strain = std::get_if<Strained>(&event)) take_strain(view, *strain);
  }
  if (view.tick >= looked_at_ + ticks_between_hints) {
    looked_at_ = view.tick;
    look_for_crates_above(view);
    look_for_shut_hatches(view);
  }
  return std::exchange(found_, {});
}

void HintFinder::take_strain(const GameView& view, const Strained& strain) {
  give(view, MomentKind::needs_friend, SeatSet{strain.seat});
  const auto safe = std::ranges::find(view.crates, strain.crate, &Crate::id);
  const SeatView* pusher = view.find(strain.seat);
  if (safe == view.crates.end() || pusher == nullptr) return;
  for (const SeatView& seat : view.seats) {
    const bool is_free = seat.piece && seat.seat != strain.seat && !safe->behind.contains(seat.seat);
    if (is_free && seat.team == pusher->team && columns_between(*seat.piece, safe->piece) <= within_call)
      give(view, MomentKind::friend_waits, SeatSet{seat.seat});
  }
}

void HintFinder::look_for_crates_above(const GameView& view) {
  SeatSet below;
  for (const SeatView& seat : view.seats) {
    const bool can_lift = !view.rules.max_lifts || seat.lifts < *view.rules.max_lifts;
    if (seat.piece && can_lift && is_below_its_crate(*seat.piece, view)) below.insert(seat.seat);
  }
  // Someone who only passes by is there at one look.
  give(view, MomentKind::crate_above, std::exchange(below_, below) & below);
}

void HintFinder::look_for_shut_hatches(const GameView& view) {
  for (const Crate& crate : view.crates) {
    if (!crate.dock || !is_within(crate.piece, *crate.dock)) continue;
    const auto is_in_the_way = [&](const Fixture& it) {
      return it.kind == ThingKind::gate && !it.on && it.row > corner_of_crate(crate.piece).row &&
             it.columns.contains(corner_of_crate(crate.piece).col);
    };
    if (std::ranges::any_of(view.fixtures, is_in_the_way)) give(view, MomentKind::hatch_shut, crate.handlers);
  }
}

void HintFinder::give(const GameView& view, MomentKind kind, SeatSet seats) {
  for (const Seat number : seats - told_[kind]) {
    const SeatView* seat = view.find(number);
    if (seat == nullptr || seat->bot || !seat->piece) continue;
    told_[kind].insert(number);
    found_.push_back({kind, number, cells_of(*seat->piece, view.rules.pieces).front()});
  }
}

}  // namespace interlace
