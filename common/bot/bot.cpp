#include "common/bot/bot.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "common/bot/gatekeeping.hpp"
#include "common/bot/hauling.hpp"
#include "common/bot/routes.hpp"
#include "common/bot/stack.hpp"
#include "common/game/interlace.hpp"
#include "common/game/split_mix.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

/// After this many actions on one piece, each further one weighs more, so that no bot dithers for ever.
constexpr int patient_actions = 20;
/// For a place under another falling piece, which has to land first.
constexpr int waiting_cost = 400;
/// How many of the best places a bot that looks ahead tries its next piece with.
constexpr int places_looked_past = 4;
constexpr int fresh_rows = 4;
/// A piece that sinks leaves nothing in the way.
constexpr int sinking_cost = -3000;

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
  Piece piece;  // above its place
};

/// One look at the board, for one decision.
class Planner {
 public:
  Planner(const View& view, Field field, const SeatView& me, const Style& style, int actions_spent)
      : view_(&view),
        me_(&me),
        style_(&style),
        field_(std::move(field)),
        stack_(view.board, view.rules, style.stack),
        claims_(view.board.width()),
        action_cost_(style.action_cost * std::max(1, actions_spent - patient_actions)) {
    for (const SeatView& other : view.seats) {
      if (!other.piece || other.seat == me.seat) continue;
      for (const Cell cell : field_.cells(*other.piece)) claims_[cell.col].insert(other.seat);
    }
    for (const Crate& crate : view.crates) {
      for (const Cell cell : field_.cells(crate.piece)) claims_[cell.col].insert(crate_piece(crate.id));
    }
  }

  Plan best_plan(const Piece& start, std::optional<ShapeId> next) const {
    const Travel travel{style_->action_gap, gravity_interval(view_->rules, view_->level), style_->shoves};
    std::vector<Plan> plans;
    for (const Route& route : routes_from(field_, me_->seat, start, travel)) {
      const int cost =
          route.actions * action_cost_ + route.shoves * style_->shove_cost + cost_of_place(route, start.row);
      plans.push_back({route.first, cost, route.piece});
    }
    if (style_->looks_ahead && next) {
      std::ranges::stable_sort(plans, {}, &Plan::cost);
      plans.resize(std::min<std::size_t>(plans.size(), places_looked_past));
      // The next piece may never get there, in a crowd, so it counts for half.
      for (Plan& plan : plans)
        plan.cost += stack_.cost_of_next(field_.landing(plan.piece), *next, style_->row_gain) / 2;
    }
    return std::ranges::min(plans, {}, &Plan::cost);
  }

  /// The same with and without a hold, so that the two plans can be compared.
  std::optional<ShapeId> next_shape() const {
    return me_->next.empty() ? std::nullopt : std::optional{me_->next.front()};
  }

  /// The plan for the shape that a hold would bring.
  Plan plan_after_hold() const {
    if (!me_->held && me_->next.empty()) return {};
    const Piece start{me_->held ? *me_->held : me_->next.front(), 0, view_->lane(me_->seat).first, 0};
    if (!field_.has_room(me_->seat, start)) return {};
    return {Action::hold, best_plan(start, next_shape()).cost + action_cost_};
  }

  /// A shove that takes a rival's piece off the rows that it is about to clear.
  std::optional<Action> spoiling_shove() const {
    for (const Action move : {Action::left, Action::right}) {
      const Attempt attempt = interlace(field_, me_->seat, move);
      if (!attempt.succeeds || !attempt.group.crates.empty()) continue;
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
    if (style_->drops) {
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

  bool comes_down_on(const Piece& piece, int last_row, const Piece& other) const {
    for (const Cell mine : field_.cells(piece)) {
      for (const Cell its : field_.cells(other)) {
        if (its.col == mine.col && its.row >= mine.row && its.row - mine.row <= last_row - piece.row)
          return true;
      }
    }
    return false;
  }

  int cost_of_place(const Route& route, int start_row) const {
    const Piece landing = field_.landing(route.piece);
    const Verdict verdict = stack_.judge(landing);
    int cost = would_sink(view_->rules.stage, landing, view_->rules.pieces)
                   ? sinking_cost
                   : verdict.cost - style_->row_gain * verdict.rows + whim(landing);
    PieceSet crossed;
    for (const Cell cell : field_.cells(landing)) crossed = crossed | claims_[cell.col];
    if (crossed.empty()) return cost;
    for (const Seat other : crossed.seats)
      cost += view_->find(other)->bot ? style_->crossing_bot : style_->crossing_person;
    Piece above = landing;
    above.row = field_.fits(shifted(landing, {start_row - landing.row, 0})) ? start_row : route.piece.row;
    const auto is_in_the_way = [&](PieceId other) {
      return comes_down_on(above, landing.row, field_.piece(other));
    };
    // What hangs or is pinned will not get out of the way.
    const auto stays = [&](const Crate& it) {
      return (it.hangs_until || thing_of(it.kind).is_pinned()) && crossed.crates.contains(it.id) &&
             is_in_the_way(crate_piece(it.id));
    };
    if (std::ranges::any_of(view_->crates, stays)) return cost - 2 * sinking_cost;
    return cost + (std::ranges::any_of(crossed, is_in_the_way) ? waiting_cost : 0);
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
  std::vector<PieceSet> claims_;  // for each column, the other pieces that would land in it
  int action_cost_;
};

Action scattering(const SeatView& me, int actions_spent) {
  SplitMix random{static_cast<std::uint64_t>(me.serial) << 8U ^ me.seat};
  const Action shift = random.below(2) == 0 ? Action::left : Action::right;
  if (actions_spent == 0) return Action::cw;
  return actions_spent <= random.below(3 * box_size) ? shift : Action::drop;
}

std::optional<Approach> way_for(const View& view, Field& field, const SeatView& me, const Style& style,
                                const Errand& errand) {
  if (errand.plate == nullptr) return haul(view, field, me, style, errand);
  return way_to_plate(view, field, me, *errand.plate, lifts_left(view, me, style), style.drops);
}

/// Where pieces go into the water, one that is still above the crates is, unless another shape would do what
/// it cannot.
bool is_worth_keeping(const View& view, const Piece& piece, const std::optional<Errand>& errand) {
  const bool has_water = view.rules.stage && !view.rules.stage->water.empty();
  const bool needs_another = errand && (errand->crate == nullptr || errand->crate->hangs_until ||
                                        errand->crate->kind == ThingKind::cog);
  return has_water && !needs_another && piece.row < fresh_rows;
}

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
  if (style.habit == Habit::scatter) return scattering(*me, actions_++);
  Field field = field_of(view);
  const bool hauls = view.rules.push && style.habit != Habit::stack;
  const auto errand = hauls ? errand_for(view, field, *me, style) : std::nullopt;
  if (const auto way = errand ? way_for(view, field, *me, style, *errand) : std::nullopt) return way->first;
  if (is_worth_keeping(view, *me->piece, errand)) return std::nullopt;
  const Planner planner{view, std::move(field), *me, style, actions_};
  // A fresh piece comes in at the top, from where it can reach any crate.
  if (style.habit == Habit::haul)
    return errand || me->piece->row > view.board.height() / 3 ? planner.descent() : std::nullopt;
  if (const auto shove = style.shoves && !has_spoiled_ ? planner.spoiling_shove() : std::nullopt) {
    has_spoiled_ = true;
    return shove;
  }
  Plan plan = planner.best_plan(*me->piece, planner.next_shape());
  if (style.holds && me->can_hold) plan = std::ranges::min(plan, planner.plan_after_hold(), {}, &Plan::cost);
  if (!plan.first) return planner.descent();
  ++actions_;
  return plan.first;
}

}  // namespace interlace
