#include "common/bot/bot.hpp"

#include <algorithm>
#include <limits>

#include "common/bot/routes.hpp"
#include "common/bot/stack.hpp"
#include "common/game/interlace.hpp"
#include "common/game/split_mix.hpp"

namespace interlace {
namespace {

/// After this many actions on one piece, each further one weighs more, so that no bot dithers for ever.
constexpr int patient_actions = 20;
/// For a place under another falling piece, which has to land first.
constexpr int waiting_cost = 400;

Field field_of(const View& view) {
  Field field{view.board, view.rules.pieces};
  for (const SeatView& seat : view.seats) {
    if (seat.piece) field.place(seat.seat, *seat.piece);
  }
  for (const Crate& crate : view.crates) field.place(crate_piece(crate.id), crate.piece);
  return field;
}

struct Plan {
  std::optional<Action> first;
  int cost = std::numeric_limits<int>::max();
};

/// One look at the board, for one decision.
class Planner {
 public:
  Planner(const View& view, const SeatView& me, const Style& style, int actions_spent)
      : view_(&view),
        me_(&me),
        style_(&style),
        field_(field_of(view)),
        stack_(view.board, view.rules, style.stack),
        claims_(view.board.width()),
        action_cost_(style.action_cost * std::max(1, actions_spent - patient_actions)) {
    for (const SeatView& other : view.seats) {
      if (!other.piece || other.seat == me.seat) continue;
      for (const Cell cell : field_.cells(*other.piece)) claims_[cell.col].insert(other.seat);
    }
  }

  Plan best_plan(const Piece& start) const {
    const Travel travel{style_->action_gap, gravity_interval(view_->rules, view_->level), style_->shoves};
    Plan best;
    for (const Route& route : routes_from(field_, me_->seat, start, travel)) {
      const int cost =
          route.actions * action_cost_ + route.shoves * style_->shove_cost + cost_of_place(route, start.row);
      if (cost < best.cost) best = {route.first, cost};
    }
    return best;
  }

  /// The plan for the shape that a hold would bring.
  Plan plan_after_hold() const {
    if (!me_->held && me_->next.empty()) return {};
    const Piece start{me_->held ? *me_->held : me_->next.front(), 0, view_->lane(me_->seat).first, 0};
    if (!field_.has_room(me_->seat, start)) return {};
    return {Action::hold, best_plan(start).cost + action_cost_};
  }

  /// A shove that takes a rival's piece off the rows that it is about to clear.
  std::optional<Action> spoiling_shove() const {
    for (const Action move : {Action::left, Action::right}) {
      const Attempt attempt = interlace(field_, me_->seat, move);
      if (!attempt.succeeds) continue;
      int rows_denied = 0;
      for (const Seat rival : attempt.group.seats.without(me_->seat)) {
        rows_denied +=
            rows_cleared_by(field_.piece(rival)) - rows_cleared_by(moved(field_.piece(rival), move));
      }
      if (rows_denied > 0 && rows_cleared_by(*me_->piece) == 0) return move;
    }
    return std::nullopt;
  }

  /// For a piece that is above its place. It never comes down on another.
  std::optional<Action> descent() const {
    const Piece& piece = *me_->piece;
    if (view_->rules.hard_drop) {
      if (!meets_on_the_way(piece, field_.landing(piece).row).empty()) return std::nullopt;
      return Action::drop;
    }
    // Under a lock delay a grounded piece can only wait.
    if (field_.grounded(piece))
      return view_->rules.lock_delay_ticks == 0 ? std::optional{Action::down} : std::nullopt;
    return meets_on_the_way(piece, piece.row + 1).empty() ? std::optional{Action::down} : std::nullopt;
  }

 private:
  int rows_cleared_by(const Piece& piece) const { return stack_.judge(field_.landing(piece)).rows; }

  PieceSet meets_on_the_way(Piece piece, int last_row) const {
    PieceSet met;
    for (; piece.row <= last_row; ++piece.row) met = met | field_.covering(piece);
    return met.without(me_->seat);
  }

  int cost_of_place(const Route& route, int start_row) const {
    const Piece landing = field_.landing(route.piece);
    const Verdict verdict = stack_.judge(landing);
    int cost = verdict.cost - style_->row_gain * verdict.rows + whim(landing);
    SeatSet crossed;
    for (const Cell cell : field_.cells(landing)) crossed = crossed | claims_[cell.col];
    if (crossed.empty()) return cost;
    for (const Seat other : crossed)
      cost += view_->find(other)->bot ? style_->crossing_bot : style_->crossing_person;
    Piece above = landing;
    above.row = field_.fits(shifted(landing, {start_row - landing.row, 0})) ? start_row : route.piece.row;
    return cost + (meets_on_the_way(above, landing.row).empty() ? 0 : waiting_cost);
  }

  /// The same for a place each time that it is judged, or the bot would keep changing its mind.
  int whim(const Piece& landing) const {
    if (style_->whim == 0) return 0;
    const std::int64_t place = (landing.col + box_size) * rotation_count + landing.rotation;
    return SplitMix{static_cast<std::uint64_t>(me_->serial) << 20U ^ me_->seat << 12U ^ place}.below(
        style_->whim);
  }

  const View* view_;
  const SeatView* me_;
  const Style* style_;
  Field field_;
  Stack stack_;
  std::vector<SeatSet> claims_;  // for each column, the others whose pieces would land in it
  int action_cost_;
};

}  // namespace

std::optional<Action> Bot::decide(const View& view, const Style& style) {
  const SeatView* me = view.find(seat_);
  if (me == nullptr || !view.running()) return std::nullopt;
  // A seat whose piece locked untouched is sent away, and any action brings it back.
  if (me->away) return Action::down;
  if (!me->piece) return std::nullopt;
  if (me->serial != serial_) {
    serial_ = me->serial;
    actions_ = 0;
    has_spoiled_ = false;
  }
  const Planner planner{view, *me, style, actions_};
  if (const auto shove = style.shoves && !has_spoiled_ ? planner.spoiling_shove() : std::nullopt) {
    has_spoiled_ = true;
    return shove;
  }
  Plan plan = planner.best_plan(*me->piece);
  if (style.holds && me->can_hold) plan = std::ranges::min(plan, planner.plan_after_hold(), {}, &Plan::cost);
  if (!plan.first) return planner.descent();
  ++actions_;
  return plan.first;
}

}  // namespace interlace
