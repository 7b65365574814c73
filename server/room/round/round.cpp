#include "server/room/round/round.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace interlace {
namespace {

constexpr int columns_per_seat = 4;
constexpr int ticks_between_marks = ticks_per_second / 2;

/// The other seats whose pieces went along, if the events tell of nothing else.
std::optional<SeatSet> only_pushed_in(std::span<const Event> events) {
  SeatSet pushed;
  for (const Event& event : events) {
    if (const auto* push = std::get_if<Pushed>(&event); push != nullptr && push->crates.empty()) {
      pushed = pushed | push->moved;
    } else if (!std::holds_alternative<Blocked>(event)) {
      return std::nullopt;
    }
  }
  return pushed;
}

}  // namespace

Round::Round(const Setup& setup, TableOutput& output)
    : game_(setup), output_(&output), most_players_(game_.seats().size()) {
  output_->records.emplace_back(setup);
  follow_up();
}

int Round::find_idle_ticks() {
  // A view shows when a seat may shove again.
  if (idle_ticks_ > 0 || game_.rules().shove_ticks > 0) return idle_ticks_;
  return idle_ticks_ =
             std::min(game_.idle_ticks(), ticks_between_marks - 1 - game_.tick() % ticks_between_marks);
}

void Round::run_tick() {
  output_->has_ticked = true;
  if (idle_ticks_ > 0) {
    --idle_ticks_;
    game_.pass_idle_ticks(1);
    return;
  }
  game_.run_tick();
  follow_up();
  if (game_.tick() % ticks_between_marks == 0) mark_time();
}

void Round::act(Seat seat, Action action, bool current) {
  if (idle_.contains(seat)) {
    idle_.erase(seat);
    step(Back{seat});
  } else if (current && game_.field().falling().contains(seat)) {
    acted_.insert(seat);
    move(seat, action);
  }
}

/// Most actions only move pieces, and then nobody need look at the other seats.
void Round::move(Seat seat, Action action) {
  if (game_.over()) return;
  const auto outline = [&] {
    return std::tuple{game_.field().falling(), game_.standing().score, game_.serial(seat), game_.over()};
  };
  const auto before = outline();
  output_->records.emplace_back(Step{game_.tick(), Act{seat, action}});
  game_.apply(seat, action);
  idle_ticks_ = 0;
  if (const auto pushed = only_pushed_in(game_.events()); pushed && outline() == before) {
    output_->moved = output_->moved | *pushed;
    std::ranges::copy(game_.events(), std::back_inserter(output_->events));
  } else {
    follow_up();
  }
}

void Round::admit(Join join) {
  bench_.push_back(std::move(join));
  call_from_bench(0);
}

void Round::remove(Seat seat) {
  std::erase_if(bench_, [&](const Join& benched) { return benched.seat == seat; });
  absent_.erase(seat);
  idle_.erase(seat);
  acted_.erase(seat);
  if (!game_.seats().contains(seat) || game_.over()) return;
  note_leaver(seat);
  call_from_bench(1);
  step(Leave{seat});
}

void Round::set_absent(Seat seat, bool absent) {
  absent ? absent_.insert(seat) : absent_.erase(seat);
  idle_.erase(seat);
  if (!game_.seats().contains(seat)) {
    call_from_bench(0);
  } else if (absent != game_.away().contains(seat)) {
    step(absent ? Deed{Away{seat}} : Deed{Back{seat}});
  }
}

std::pair<std::int64_t, std::int64_t> Round::progress() const {
  const Standing& standing = game_.standing();
  if (const auto goal = game_.rules().goal_rows)
    return {std::min(*goal, standing.lines), standing.lines >= *goal ? -standing.tick : 0};
  return {standing.haul ? standing.haul->stars.value_or(0) : 0, standing.score / std::max(1, most_players_)};
}

RoundResult Round::result(bool had_bots) const {
  View view = game_.view();
  const bool deserted = view.seats.empty();
  for (const auto& [seat, tick] : leavers_) {
    const bool came_back = std::ranges::find(view.seats, seat.name, &SeatView::name) != view.seats.end();
    if ((!deserted && tick != game_.tick()) || came_back || view.seats.size() == max_seats) continue;
    const Seat number = view.find(seat.seat) == nullptr ? seat.seat : view.in_round().lowest_absent();
    (view.find_or_add(number) = seat).seat = number;
  }
  return result_of(view, had_bots);
}

void Round::mark_time() {
  output_->records.emplace_back(Step{game_.tick(), Wait{}});
}

void Round::note_leaver(Seat seat) {
  const View view = game_.view();
  Leaver leaver{*view.find(seat), game_.tick()};
  const auto earlier =
      std::ranges::find(leavers_, leaver.seat.name, [](const Leaver& it) { return it.seat.name; });
  if (earlier != leavers_.end()) {
    leaver.seat.score = std::max(leaver.seat.score, earlier->seat.score);
    leavers_.erase(earlier);
  } else if (leavers_.size() == max_seats) {
    leavers_.erase(std::ranges::min_element(leavers_, {}, [](const Leaver& it) { return it.seat.score; }));
  }
  leavers_.push_back(std::move(leaver));
}

void Round::step(const Deed& deed) {
  if (game_.over()) return;
  output_->records.emplace_back(Step{game_.tick(), deed});
  game_.apply(deed);
  idle_ticks_ = 0;
  follow_up();
}

void Round::follow_up() {
  output_->is_stirred = true;
  SeatSet unattended;
  for (const Event& event : game_.events()) {
    output_->events.push_back(event);
    const auto* lock = std::get_if<Locked>(&event);
    if (lock != nullptr && !acted_.contains(lock->seat)) unattended.insert(lock->seat);
  }
  for (const Seat seat : game_.seats()) {
    if (std::exchange(serials_[seat], game_.serial(seat)) != game_.serial(seat)) acted_.erase(seat);
  }
  if (game_.rules().revive) send_idle_away(unattended);
  if (game_.in_play().empty()) recall_idle();
}

void Round::call_from_bench(int leaving) {
  for (auto next = bench_.begin(); next != bench_.end() && !game_.over();) {
    const int seats_then = game_.seats().size() - leaving + 1;
    if (seats_then * columns_per_seat > game_.field().board().width()) return;
    if (absent_.contains(*next->seat)) {
      ++next;
    } else {
      most_players_ = std::max(most_players_, seats_then);
      step(*next);
      next = bench_.erase(next);
    }
  }
}

void Round::send_idle_away(SeatSet unattended) {
  for (const Seat seat : unattended) {
    if (game_.in_play().without(seat).empty()) continue;
    idle_.insert(seat);
    step(Away{seat});
  }
}

void Round::recall_idle() {
  for (const Seat seat : std::exchange(idle_, {})) step(Back{seat});
}

}  // namespace interlace
