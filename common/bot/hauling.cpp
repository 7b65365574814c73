#include "common/bot/hauling.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "common/bot/approach.hpp"
#include "common/bot/crate_route.hpp"
#include "common/game/interlace.hpp"
#include "common/game/things/safe.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

/// Actions that it takes to get from beneath a crate to its side.
constexpr int way_round = 5;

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
        lifts_(lifts_left(view, me, style)) {}

  std::optional<Approach> next_action() {
    if (errand_->crate->kind == ThingKind::cog) return turning();
    if (errand_->crate->dock && style_->habit != Habit::spoil && has_terrain()) return by_route();
    if (!is_narrow_enough(crate_, errand_->target)) return turning();
    const int shifts = shifts_to(crate_, errand_->target);
    if (shifts == 0) return style_->drops ? step_towards(Action::drop) : std::nullopt;
    const Action shift = shifts < 0 ? Action::left : Action::right;
    if (const auto step = round_an_objector(shift)) return step;
    const auto way = way_to_push(shift);
    if (way && gets_through(crate_, shifts, way->actions)) return step_on(*way, shift);
    if (!gets_through(crate_, shifts, way ? way->actions : 0) && lifting_would_do(shifts)) {
      if (const auto step = step_towards(Action::up)) return step;
    }
    // Against a rival, every column counts.
    return way && !errand_->crate->dock ? std::optional{step_on(*way, shift)} : std::nullopt;
  }

 private:
  bool has_terrain() const { return view_->rules.stage && view_->rules.teamwork; }

  std::optional<Approach> by_route() {
    const Crate& crate = *errand_->crate;
    Pusher pusher{style_->action_gap, lifts_};
    std::map<Action, Approach> ways;
    for (const Action move :
         {Action::left, Action::right, Action::up, Action::down, Action::cw, Action::ccw}) {
      if ((move == Action::cw || move == Action::ccw) && crate_.shape == box_crate) continue;
      if (const auto way = way_to_push(move)) pusher.ways[move] = (ways[move] = *way).actions;
    }
    const auto move = first_push(*view_, with_gates_open(*view_), crate, pusher);
    const bool door_is_shut = errand_->door != nullptr && !errand_->door->on;
    if (!move)
      return door_is_shut && !crate.hangs_until && is_beside_it() ? std::optional{Approach{}}
                                                                  : round_any_objector();
    if (door_is_shut && crate.hangs_until && !ways.at(*move).first) return Approach{};
    return step_on(ways.at(*move), *move);
  }

  bool is_beside_it() const {
    return std::abs(me_->piece->row - crate_.row) < box_size &&
           std::abs(me_->piece->col - crate_.col) < box_size;
  }

  std::optional<Approach> round_any_objector() {
    return round_an_objector(shifts_to(crate_, errand_->target) < 0 ? Action::left : Action::right);
  }

  /// Over or under a crate that is going the other way.
  std::optional<Approach> round_an_objector(Action shift) {
    const Crate* other = objector(interlace(*field_, crate_piece(errand_->crate->id), shift).group, shift);
    if (other == nullptr) return std::nullopt;
    const bool goes_under =
        std::pair{crate_.row, other->id} > std::pair{other->piece.row, errand_->crate->id};
    if (const auto step = step_towards(goes_under ? Action::down : Action::up)) return step;
    return step_towards(Action::down);
  }

  std::optional<Approach> turning() {
    const auto cw = way_to_push(Action::cw);
    const auto ccw = way_to_push(Action::ccw);
    if (cw && (!ccw || cw->actions <= ccw->actions)) return step_on(*cw, Action::cw);
    return ccw ? std::optional{step_on(*ccw, Action::ccw)} : std::nullopt;
  }

  std::optional<Approach> step_towards(Action push) {
    const auto way = way_to_push(push);
    return way ? std::optional{step_on(*way, push)} : std::nullopt;
  }

  SeatSet lined_up(Action push) const {
    return pieces_behind(*field_, crate_piece(errand_->crate->id), push, field_->pieces()).seats;
  }

  /// At a safe the rearmost presses, once there are enough. Those who stand side by side all do.
  Approach step_on(Approach way, Action push) const {
    if (way.first) return way;
    const Crate& crate = *errand_->crate;
    if (crate.needs == 1 || !is_heaving(push)) return {push};
    const SeatSet in_line = lined_up(push);
    const SeatSet at_my_back = pieces_behind(*field_, me_->seat, push, field_->pieces()).seats;
    const auto is_friend = [&](Seat seat) { return view_->find(seat)->team == me_->team; };
    const bool has_enough_ahead =
        (interlace(*field_, me_->seat, push).group.seats & in_line).size() >= crate.needs;
    const bool presses =
        has_enough_ahead || (in_line.size() >= crate.needs && std::ranges::none_of(at_my_back, is_friend));
    return presses ? Approach{push} : Approach{};
  }

  /// Whether settled cells let the crate make these shifts, falling all the while, after so many other
  /// actions.
  bool gets_through(Piece crate, int shifts, int actions_first) const {
    const int interval = gravity_interval(view_->rules, view_->level);
    // It does not fall while it hangs.
    if (const auto until = errand_->crate->hangs_until)
      actions_first = std::max(0, actions_first - (*until - view_->tick) / style_->action_gap);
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
    for (int rows = 1;
         errand_->crate->needs == 1 && rows <= lifts_ && field_->fits(shifted(crate_, {-rows, 0})); ++rows) {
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
    const auto stops_it = [&](const Crate& it) {
      if (!attempt.group.crates.contains(it.id)) return false;
      return !thing_of(it.kind).takes(move) || (&it != errand_->crate && it.needs > 1 && is_heaving(move));
    };
    return attempt.succeeds && attempt.group.crates.contains(errand_->crate->id) &&
           std::ranges::none_of(view_->crates, stops_it) && objector(attempt.group, move) == nullptr;
  }

  /// Each place in which the bot's piece, after the move, would cover a cell of this one.
  void add_places_touching(const Piece& other, Action move, std::vector<Piece>& places) const {
    for (int rotation = 0; rotation < rotation_count; ++rotation) {
      const Piece origin{me_->piece->shape, 0, 0, rotation};
      for (const Cell mine : field_->cells(origin)) {
        for (const Cell its : field_->cells(other)) {
          const Piece place =
              moved(shifted(origin, {its.row - mine.row, its.col - mine.col}), opposite_of(move));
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
    for (const Seat seat : errand_->crate->needs > 1 ? lined_up(move).without(me_->seat) : SeatSet{})
      add_places_touching(field_->piece(seat), move, places);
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

std::optional<Approach> haul(const View& view, Field& field, const SeatView& me, const Style& style,
                             const Errand& errand) {
  return Hauler{view, field, me, style, errand}.next_action();
}

}  // namespace interlace
