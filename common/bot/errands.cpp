#include "common/bot/errands.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "common/bot/crate_route.hpp"
#include "common/bot/gatekeeping.hpp"
#include "common/bot/targets.hpp"
#include "common/game/interlace.hpp"
#include "common/game/mode.hpp"
#include "common/game/things/safe.hpp"

namespace interlace {
namespace {

// In columns.
constexpr int sight = 36;
constexpr int farthest_errand = 24;
constexpr int touching = 4;
/// Beyond this from its lane, a bot would sooner pass a crate on.
constexpr int home_range = 9;
/// A crate that is no lower, or will hang this long, is left to a person who is nearest to it.
constexpr int persons_rows = 6;
constexpr int persons_ticks = 3 * ticks_per_second;
/// A crate that nobody fights over is the better buy.
constexpr int tussle_cost = 50;
constexpr int powder_cost = 20;
/// A gate that will stay open this long needs nobody.
constexpr int passing_ticks = 3 * ticks_per_second;

struct Offer {
  int cost = 0;
  const SeatView* seat = nullptr;
  const Crate* crate = nullptr;
  Columns target;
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

bool has_rival_at(const View& view, const SeatView& me, const Crate& crate) {
  return std::ranges::any_of(view.seats, [&](const SeatView& other) {
    return other.team != me.team && other.piece && is_at(view, *other.piece, crate);
  });
}

bool is_lined_up(const Field& field, Seat seat, const Crate& crate, int side) {
  const Action move = side < 0 ? Action::left : Action::right;
  return side != 0 && pieces_behind(field, crate_piece(crate.id), move, field.pieces()).seats.contains(seat);
}

/// What speaks against a crate, however near it is.
int reluctance(const View& view, const SeatView& seat, const Crate& crate) {
  const int from_home = 2 * std::max(0, std::abs(view.lane(seat.seat).first - crate.piece.col) - home_range);
  if (crate.kind == ThingKind::powder) return from_home + (view.rules.stage ? 0 : powder_cost);
  return from_home + (!crate.dock && has_rival_at(view, seat, crate) ? tussle_cost : 0);
}

/// What it would take this seat to bring the crate home, if it can be counted on to.
std::optional<int> cost_of_errand(const View& view, const Field& field, const SeatView& seat,
                                  const Crate& crate, int shifts, int action_gap, int lifts) {
  const Piece& piece = *seat.piece;
  const int side = shifts == 0 ? 0 : shifts / std::abs(shifts);
  if (std::abs(crate.piece.col - piece.col) > sight) return std::nullopt;
  if (crate.weight > 1 && is_lined_up(field, seat.seat, crate, side)) return -2 * sight;
  const int offset = offset_to(view, piece, crate.piece);
  const int across = std::abs(offset - 5 * side) / 2;
  const int below = piece.row - crate.piece.row;
  if (across > farthest_errand || (crate.hangs_until && below > lifts / 2 + 1)) return std::nullopt;
  const int way = across + (below > 0 ? 2 * below : -below);
  const int interval = gravity_interval(view.rules, view.level);
  const int hanging = crate.hangs_until.value_or(view.tick) - view.tick;
  const int rows_left = field.landing(crate.piece).row - crate.piece.row + hanging / interval;
  const int ticks_left = (rows_left + 1) * interval + view.rules.lock_delay_ticks;
  const bool waits_on_gate = gate_before(view, crate) != nullptr;
  if ((way + std::abs(shifts) - 2) * action_gap > ticks_left && !waits_on_gate) return std::nullopt;

  if (!seat.bot) {
    const bool is_behind_it = is_at(view, piece, crate) && offset * side >= 0;
    const bool has_time = (std::abs(shifts) + 3 * touching) * action_gap < ticks_left;
    if (is_behind_it && (has_time || crate.handlers.contains(seat.seat))) return -sight;
    const bool is_fresh = crate.hangs_until ? hanging > persons_ticks : crate.piece.row <= persons_rows;
    // A bot goes to a safe without waiting to see who else will.
    if (!is_fresh || !crate.handlers.empty() || crate.needs > 1) return std::nullopt;
  }
  return reluctance(view, seat, crate) + 2 * way + rows_left - std::abs(shifts) / 2;
}

/// The crate that is last in a train that goes one way, with this one in it.
const Crate* rear_of(const View& view, const Field& field, const Crate* crate) {
  if (!crate->dock || crate->needs > 1) return crate;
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

/// One sharing out of the work.
class Rota {
 public:
  Rota(const View& view, const Field& field, const SeatView& me, const Style& style)
      : view_(&view), field_(&field), me_(&me), style_(&style), bay_(bay_of(me)) {
    const Board open = with_gates_open(view);
    for (const Crate& crate : view.crates) {
      if (std::abs(crate.piece.col - me.piece->col) > sight || !is_mine(crate.piece.col + box_size / 2))
        continue;
      if (crate.needs > 1 && style.habit == Habit::alone) continue;
      const auto target = target_for(view, me, crate, style);
      if (!target) continue;
      const bool is_there = crate.dock && style.habit != Habit::spoil ? is_home(crate, crate.piece, open)
                                                                      : is_within(crate.piece, *target);
      if (is_there) delivered_.push_back(&crate);
      const bool slams =
          !crate.dock &&
          (style.slams || (crate.kind == ThingKind::powder && style.drops && crate.hangs_until));
      if (!is_there || slams) add_offers(crate, *target);
    }
    std::ranges::stable_sort(offers_, {}, &Offer::cost);
  }

  std::optional<Errand> my_share() {
    // What lies on a hatch is as good as delivered, and so comes first.
    for (const Crate* crate : delivered_) {
      if (const Fixture* gate = gate_before(*view_, *crate)) staff_gate(*gate, nullptr);
    }
    for (const Offer& offer : offers_) {
      if (mine_) return mine_;
      const Crate* crate = rear_of(*view_, *field_, offer.crate);
      if (!busy_.contains(offer.seat->seat) && !takers_[crate->id] &&
          (crate->needs == 1 || !is_short_handed_))
        staff_crate(offer, *crate);
    }
    if (!mine_ && style_->joins_in) join_a_tussle();
    if (!mine_ && !is_wanted()) stay_on_plate();
    return mine_;
  }

 private:
  Columns bay_of(const SeatView& seat) const {
    const int width = view_->board.width();
    return view_->rules.stage
               ? mode_of(view_->rules).bay_at(view_->rules, view_->lane(seat.seat).first, width)
               : Columns{0, width};
  }

  bool is_mine(int col) const { return bay_.contains(col); }

  bool is_crew(const SeatView& seat) const {
    if (!seat.piece || seat.team != me_->team || !is_mine(view_->lane(seat.seat).first)) return false;
    return style_->habit != Habit::spoil || &seat == me_;
  }

  int lifts_of(const SeatView& seat) const {
    return seat.bot ? lifts_left(*view_, seat, *style_) : height_range.max;
  }

  void add_offers(const Crate& crate, Columns target) {
    for (const SeatView& seat : view_->seats) {
      if (!is_crew(seat)) continue;
      const int gap = seat.strength && &seat != me_ && seat.strength != me_->strength
                          ? action_gap(*seat.strength)
                          : style_->action_gap;
      if (const auto cost = cost_of_errand(*view_, *field_, seat, crate, shifts_to(crate.piece, target), gap,
                                           lifts_of(seat)))
        offers_.push_back({*cost, &seat, &crate, target});
    }
  }

  void assign(const SeatView& seat, const Errand& errand) {
    busy_.insert(seat.seat);
    if (&seat == me_ && !mine_) mine_ = errand;
  }

  void staff_crate(const Offer& first, const Crate& crate) {
    const Fixture* gate = gate_before(*view_, crate);
    const Fixture* door = gate != nullptr && is_door(*gate) ? gate : nullptr;
    // A door must be open first, and a hatch only afterwards.
    if (door != nullptr) staff_gate(*door, first.seat);
    if (busy_.contains(first.seat->seat)) return;
    const Errand errand{.crate = &crate, .target = first.target, .door = door};
    takers_[crate.id] = first.seat->seat;
    assign(*first.seat, errand);
    int hands = 1;
    for (const Offer& offer : offers_) {
      if (hands >= crate.needs || offer.crate != &crate || busy_.contains(offer.seat->seat)) continue;
      assign(*offer.seat, errand);
      ++hands;
    }
    // Or two would wait for each other at two safes.
    is_short_handed_ = is_short_handed_ || hands < crate.needs;
    if (gate != nullptr && door == nullptr && hands == crate.needs && crew_size() > 1)
      staff_gate(*gate, nullptr);
  }

  int crew_size() const {
    const auto is_in_play = [&](const SeatView& it) {
      return it.state != SeatState::out && it.state != SeatState::benched && !it.away &&
             is_mine(view_->lane(it.seat).first);
    };
    return static_cast<int>(std::ranges::count_if(view_->seats, is_in_play));
  }

  /// The hauler opens the gate only if there is nobody else.
  void staff_gate(const Fixture& gate, const SeatView* hauler) {
    if (std::ranges::count(staffed_wires_, gate.wire) > 0 || gate.until - view_->tick >= passing_ticks)
      return;
    staffed_wires_.push_back(gate.wire);
    const bool is_alone = crew_size() == 1;
    std::vector<Errand> ways;
    for (const Fixture& plate : view_->fixtures) {
      if (plate.kind != ThingKind::plate || plate.wire != gate.wire) continue;
      // Alone, a touch is enough. A plate that a crate holds down needs nobody.
      if (plate.on && (is_alone || plate.by.empty())) return;
      if (is_alone || hauler == nullptr || style_->habit != Habit::alone) ways.push_back({.plate = &plate});
    }
    for (const Crate& cog : view_->crates) {
      if (cog.kind == ThingKind::cog && cog.wire == gate.wire) ways.push_back({.crate = &cog});
    }
    send_nearest(ways, is_alone ? nullptr : hauler);
  }

  void send_nearest(const std::vector<Errand>& ways, const SeatView* spared) {
    std::optional<std::tuple<int, const SeatView*, const Errand*>> best;
    for (const Errand& way : ways) {
      for (const SeatView& seat : view_->seats) {
        const auto cost =
            is_crew(seat) && !busy_.contains(seat.seat) ? cost_to_open(way, seat, spared) : std::nullopt;
        if (cost && (!best || *cost < std::get<int>(*best))) best = {*cost, &seat, &way};
      }
    }
    if (best) assign(*std::get<const SeatView*>(*best), *std::get<const Errand*>(*best));
  }

  /// A person is counted on only once they are on the plate.
  std::optional<int> cost_to_open(const Errand& way, const SeatView& seat, const SeatView* spared) const {
    const Piece& piece = *seat.piece;
    if (way.plate != nullptr && presses(piece, view_->rules.pieces, *way.plate)) return -1;
    const Cell box = way.plate != nullptr ? Cell{way.plate->row - 2, way.plate->columns.first - 2}
                                          : Cell{way.crate->piece.row, way.crate->piece.col};
    const int below = piece.row - box.row;
    if (!seat.bot || below > lifts_of(seat) / 2 + 1 || &seat == spared) return std::nullopt;
    return std::abs(piece.col - box.col) + std::abs(below) / 2;
  }

  /// Two who push together beat one.
  void join_a_tussle() {
    CrateSet helped;
    for (const Offer& offer : offers_) {
      const Crate& crate = *offer.crate;
      if (busy_.contains(offer.seat->seat) || helped.contains(crate.id) || !has_rival_at(*view_, *me_, crate))
        continue;
      assign(*offer.seat, {&crate, offer.target, takers_[crate.id]});
      helped.insert(crate.id);
    }
  }

  /// Whether there is work that a fresh piece could get to.
  bool is_wanted() const {
    return is_short_handed_ || std::ranges::any_of(view_->crates, [&](const Crate& it) {
             return it.hangs_until && is_mine(it.piece.col + box_size / 2) &&
                    gate_before(*view_, it) == nullptr;
           });
  }

  void stay_on_plate() {
    for (const Fixture& plate : view_->fixtures) {
      if (plate.kind == ThingKind::plate && crew_size() > 1 &&
          presses(*me_->piece, view_->rules.pieces, plate))
        mine_ = Errand{.plate = &plate};
    }
  }

  const View* view_;
  const Field* field_;
  const SeatView* me_;
  const Style* style_;
  Columns bay_;
  std::vector<Offer> offers_;            // the cheapest first
  std::vector<const Crate*> delivered_;  // need no more pushing
  std::vector<int> staffed_wires_;
  std::array<std::optional<Seat>, max_crates> takers_;
  SeatSet busy_;
  bool is_short_handed_ = false;
  std::optional<Errand> mine_;
};

}  // namespace

int shifts_to(const Piece& crate, Columns target) {
  const Columns covered = columns_of(crate, crate_shapes());
  return covered.first < target.first ? target.first - covered.first
                                      : std::min(0, target.last - covered.last);
}

std::optional<Errand> errand_for(const View& view, const Field& field, const SeatView& me,
                                 const Style& style) {
  return view.crates.empty() && view.fixtures.empty() ? std::nullopt
                                                      : Rota{view, field, me, style}.my_share();
}

}  // namespace interlace
