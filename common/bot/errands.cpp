#include "common/bot/errands.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "common/game/interlace.hpp"

namespace interlace {
namespace {

// In columns.
constexpr int sight = 36;
constexpr int farthest_errand = 24;
constexpr int touching = 4;
/// Beyond this from its lane, a bot would sooner pass a crate on.
constexpr int home_range = 9;
/// A crate that is no lower is left to a person who is nearest to it.
constexpr int persons_rows = 6;
/// A crate that nobody fights over is the better buy.
constexpr int tussle_cost = 50;

struct Offer {
  int cost = 0;
  const SeatView* seat = nullptr;
  const Crate* crate = nullptr;
};

/// In half columns. Boxes will not do: a crate is off the middle of its own, which would favour one team.
int offset_to(const View& view, const Piece& from, const Piece& to) {
  const Columns a = columns_of(from, view.rules.pieces);
  const Columns b = columns_of(to, view.rules.pieces);
  return b.first + b.last - a.first - a.last;
}

bool is_at(const View& view, const Piece& piece, const Crate& crate) {
  return std::abs(piece.row - crate.piece.row) <= touching &&
         std::abs(offset_to(view, piece, crate.piece)) <= 2 * touching;
}

Columns own_ground(const View& view, Team team, const Crate& crate, int depth) {
  const Columns ground = std::ranges::min(view.teams[team].ground, {},
                                          [&](Columns it) { return std::abs(shifts_to(crate.piece, it)); });
  const int margin = std::clamp((ground.last - ground.first - 2) / 2, 0, depth);
  return {ground.first + (ground.first > 0 ? margin : 0),
          ground.last - (ground.last < view.board.width() ? margin : 0)};
}

Columns away_from_dock(const Crate& crate, int width) {
  const Columns left{0, crate.dock->first};
  const Columns right{crate.dock->last, width};
  const bool goes_left = std::abs(shifts_to(crate.piece, left)) < std::abs(shifts_to(crate.piece, right));
  return right.last - right.first < 2 || (goes_left && left.last >= 2) ? left : right;
}

bool has_rival_at(const View& view, const SeatView& me, const Crate& crate) {
  return std::ranges::any_of(view.seats, [&](const SeatView& other) {
    return other.team != me.team && other.piece && is_at(view, *other.piece, crate);
  });
}

/// What it would take this seat to bring the crate home, if it can be counted on to.
std::optional<int> cost_of_errand(const View& view, const Field& field, const SeatView& seat,
                                  const Crate& crate, int shifts, int action_gap) {
  const Piece& piece = *seat.piece;
  const int side = shifts == 0 ? 0 : shifts / std::abs(shifts);
  if (std::abs(crate.piece.col - piece.col) > sight) return std::nullopt;
  const int offset = offset_to(view, piece, crate.piece);
  const int across = std::abs(offset - 5 * side) / 2;
  if (across > farthest_errand) return std::nullopt;
  const int below = piece.row - crate.piece.row;
  const int way = across + (below > 0 ? 2 * below : -below);
  const int rows_left = field.landing(crate.piece).row - crate.piece.row;
  const int ticks_left =
      (rows_left + 1) * gravity_interval(view.rules, view.level) + view.rules.lock_delay_ticks;
  if ((way + std::abs(shifts) - 2) * action_gap > ticks_left) return std::nullopt;
  if (!seat.bot) {
    const bool is_behind_it = is_at(view, piece, crate) && offset * side >= 0;
    const bool has_time = (std::abs(shifts) + 3 * touching) * action_gap < ticks_left;
    if (is_behind_it && (has_time || crate.handlers.contains(seat.seat))) return -sight;
    if (crate.piece.row > persons_rows || !crate.handlers.empty()) return std::nullopt;
  }
  const int tussle = !crate.dock && has_rival_at(view, seat, crate) ? tussle_cost : 0;
  const int from_home = std::abs(view.lane(seat.seat).first - crate.piece.col);
  return tussle + 2 * way + 2 * std::max(0, from_home - home_range) + rows_left - std::abs(shifts) / 2;
}

std::vector<Offer> offers_near(const View& view, const Field& field, const SeatView& me, const Style& style) {
  std::vector<Offer> offers;
  for (const Crate& crate : view.crates) {
    if (std::abs(crate.piece.col - me.piece->col) > sight) continue;
    const Columns target = target_for(view, me, crate, style);
    if (is_within(crate.piece, target) && (!style.slams || crate.dock)) continue;
    const int shifts = shifts_to(crate.piece, target);
    for (const SeatView& seat : view.seats) {
      if (!seat.piece || seat.team != me.team || (style.habit == Habit::spoil && &seat != &me)) continue;
      const int gap = seat.strength && &seat != &me && seat.strength != me.strength
                          ? action_gap(*seat.strength)
                          : style.action_gap;
      if (const auto cost = cost_of_errand(view, field, seat, crate, shifts, gap))
        offers.push_back({*cost, &seat, &crate});
    }
  }
  std::ranges::stable_sort(offers, {}, &Offer::cost);
  return offers;
}

/// The crate that is last in a train that goes one way, with this one in it.
const Crate* rear_of(const View& view, const Field& field, const Crate* crate) {
  if (!crate->dock) return crate;
  const int shifts = shifts_to(crate->piece, *crate->dock);
  const CrateSet behind =
      interlace(field, crate_piece(crate->id), shifts > 0 ? Action::left : Action::right).group.crates;
  const Crate* rear = crate;
  for (const Crate& other : view.crates) {
    if (!behind.contains(other.id) || other.dock != crate->dock) continue;
    if ((rear->piece.col - other.piece.col) * shifts > 0) rear = &other;
  }
  return rear;
}

}  // namespace

Columns target_for(const View& view, const SeatView& seat, const Crate& crate, const Style& style) {
  if (crate.dock)
    return style.habit == Habit::spoil ? away_from_dock(crate, view.board.width()) : *crate.dock;
  if (!seat.team || *seat.team >= std::ssize(view.teams)) return {0, view.board.width()};
  return own_ground(view, *seat.team, crate, style.safe_depth);
}

int shifts_to(const Piece& crate, Columns target) {
  const Columns covered = columns_of(crate, crate_shapes());
  return covered.first < target.first ? target.first - covered.first
                                      : std::min(0, target.last - covered.last);
}

std::optional<Errand> errand_for(const View& view, const Field& field, const SeatView& me,
                                 const Style& style) {
  const std::vector<Offer> offers = offers_near(view, field, me, style);
  SeatSet busy;
  std::array<std::optional<Seat>, max_crates> taker;
  for (const Offer& offer : offers) {
    const Crate* crate = rear_of(view, field, offer.crate);
    if (busy.contains(offer.seat->seat) || taker[crate->id]) continue;
    if (offer.seat == &me) return Errand{crate, target_for(view, me, *crate, style)};
    busy.insert(offer.seat->seat);
    taker[crate->id] = offer.seat->seat;
  }
  if (!style.joins_in) return std::nullopt;
  // Two who push together beat one.
  CrateSet helped;
  for (const Offer& offer : offers) {
    const Crate& crate = *offer.crate;
    if (busy.contains(offer.seat->seat) || helped.contains(crate.id) || !has_rival_at(view, me, crate))
      continue;
    if (offer.seat == &me) return Errand{&crate, target_for(view, me, crate, style), taker[crate.id]};
    busy.insert(offer.seat->seat);
    helped.insert(crate.id);
  }
  return std::nullopt;
}

}  // namespace interlace
