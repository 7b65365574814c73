#include "common/bot/hauling.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "common/bot/approach.hpp"
#include "common/game/interlace.hpp"

namespace interlace {
namespace {

/// Actions that it takes to get from beneath a crate to its side.
constexpr int way_round = 5;

Action reverse_of(Action move) {
  switch (move) {
    case Action::left: return Action::right;
    case Action::right: return Action::left;
    case Action::up: return Action::down;
    case Action::cw: return Action::ccw;
    case Action::ccw: return Action::cw;
    default: return Action::up;
  }
}

bool is_narrow_enough(const Piece& crate, Columns target) {
  const Columns covered = columns_of(crate, crate_shapes());
  return covered.last - covered.first <= target.last - target.first;
}

/// One look at one crate, for one decision.
class Hauler {
 public:
  Hauler(const View& view, Field& field, const SeatView& me, const Style& style, const Errand& errand)
      : view_(&view),
        field_(&field),
        me_(&me),
        style_(&style),
        errand_(&errand),
        crate_(errand.crate->piece),
        lifts_(view.rules.max_lifts.value_or(height_range.max) - me.lifts) {}

  std::optional<Action> next_action() {
    if (!is_narrow_enough(crate_, errand_->target)) return turning();
    const int shifts = shifts_to(crate_, errand_->target);
    if (shifts == 0) return view_->rules.hard_drop ? step_towards(Action::drop) : std::nullopt;
    const Action shift = shifts < 0 ? Action::left : Action::right;
    if (const Crate* other =
            objector(interlace(*field_, crate_piece(errand_->crate->id), shift).group, shift)) {
      const bool goes_under =
          std::pair{crate_.row, other->id} > std::pair{other->piece.row, errand_->crate->id};
      if (const auto step = step_towards(goes_under ? Action::down : Action::up)) return step;
      return step_towards(Action::down);
    }
    const auto way = way_to_push(shift);
    if (way && gets_through(crate_, shifts, way->actions)) return way->first.value_or(shift);
    if (!gets_through(crate_, shifts, way ? way->actions : 0) && lifting_would_do(shifts)) {
      if (const auto step = step_towards(Action::up)) return step;
    }
    // Against a rival, every column counts.
    return way && !errand_->crate->dock ? way->first.value_or(shift) : std::optional<Action>{};
  }

 private:
  std::optional<Action> turning() {
    const auto cw = way_to_push(Action::cw);
    const auto ccw = way_to_push(Action::ccw);
    if (cw && (!ccw || cw->actions <= ccw->actions)) return cw->first.value_or(Action::cw);
    return ccw ? std::optional{ccw->first.value_or(Action::ccw)} : std::nullopt;
  }

  std::optional<Action> step_towards(Action push) {
    const auto way = way_to_push(push);
    return way ? std::optional{way->first.value_or(push)} : std::nullopt;
  }

  /// Whether settled cells let the crate make these shifts, falling all the while, after so many other
  /// actions.
  bool gets_through(Piece crate, int shifts, int actions_first) const {
    const int interval = gravity_interval(view_->rules, view_->level);
    int fallen = 0;
    for (int step = 0; step < std::abs(shifts); ++step) {
      const int ticks = (actions_first + step) * style_->action_gap;
      for (; fallen < (ticks + interval - 1) / interval && !field_->grounded(crate); ++fallen) ++crate.row;
      crate.col += shifts < 0 ? -1 : 1;
      if (!field_->fits(crate)) return false;
    }
    return true;
  }

  bool lifting_would_do(int shifts) const {
    for (int rows = 1; rows <= lifts_ && field_->fits(shifted(crate_, {-rows, 0})); ++rows) {
      if (gets_through(shifted(crate_, {-rows, 0}), shifts, way_round)) return true;
    }
    return false;
  }

  /// Another crate of the group, that this move would take away from its dock.
  const Crate* objector(PieceSet group, Action move) const {
    if (style_->habit == Habit::spoil) return nullptr;
    for (const Crate& other : view_->crates) {
      if (&other == errand_->crate || !other.dock || !group.crates.contains(other.id)) continue;
      const int before = std::abs(shifts_to(other.piece, *other.dock));
      if (std::abs(shifts_to(moved(other.piece, move), *other.dock)) > before) return &other;
    }
    return nullptr;
  }

  bool pushes_from(const Piece& place, Action move) {
    if (!field_->has_room(me_->seat, place)) return false;
    field_->place(me_->seat, place);
    const Attempt attempt = interlace(*field_, me_->seat, move);
    field_->place(me_->seat, *me_->piece);
    return attempt.succeeds && attempt.group.crates.contains(errand_->crate->id) &&
           objector(attempt.group, move) == nullptr;
  }

  /// Each place in which the bot's piece, after the move, would cover a cell of this one.
  void add_places_touching(const Piece& other, Action move, std::vector<Piece>& places) const {
    for (int rotation = 0; rotation < rotation_count; ++rotation) {
      const Piece origin{me_->piece->shape, 0, 0, rotation};
      for (const Cell mine : field_->cells(origin)) {
        for (const Cell its : field_->cells(other)) {
          const Piece place =
              moved(shifted(origin, {its.row - mine.row, its.col - mine.col}), reverse_of(move));
          if (std::ranges::find(places, place) == places.end()) places.push_back(place);
        }
      }
    }
  }

  std::optional<Approach> way_to_push(Action move) {
    if (move == Action::up && lifts_ <= 0) return std::nullopt;
    if (pushes_from(*me_->piece, move)) return Approach{};
    std::vector<Piece> places;
    add_places_touching(crate_, move, places);
    if (errand_->partner) add_places_touching(field_->piece(*errand_->partner), move, places);
    std::erase_if(places, [&](const Piece& place) { return !pushes_from(place, move); });
    return approach(*field_, me_->seat, places, lifts_);
  }

  const View* view_;
  Field* field_;
  const SeatView* me_;
  const Style* style_;
  const Errand* errand_;
  Piece crate_;
  int lifts_;
};

}  // namespace

std::optional<Action> haul(const View& view, Field& field, const SeatView& me, const Style& style,
                           const Errand& errand) {
  return Hauler{view, field, me, style, errand}.next_action();
}

}  // namespace interlace
