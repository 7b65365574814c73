#include "server/room/round/round_cycle.hpp"

#include <algorithm>
#include <utility>

#include "server/room/round/seat_views.hpp"

namespace interlace {
namespace {

/// For those who are away, once nobody else can play on.
constexpr Duration longest_wait = 1min;

}  // namespace

RoundCycle::RoundCycle(const RoomConfig& config, Seating& seating, Places& places, TableOutput& output)
    : config_(&config), seating_(&seating), places_(&places), output_(&output) {}

void RoundCycle::advance(Time now) {
  if (clock_.countdown(std::exchange(now_, now)) != clock_.countdown(now)) output_->is_stirred = true;
  if (draft_ && clock_.has_run(now_)) begin_play();
  while (phase() == Phase::playing && clock_.take_tick(now_)) round_->run_tick();
}

std::optional<Time> RoundCycle::plan_wake() {
  const int idle_ticks = is_under_way() ? round_->find_idle_ticks() : 0;
  // Bots are asked for their moves whenever the room wakes.
  return clock_.next_change(now_, had_bots_ ? 0 : idle_ticks);
}

void RoundCycle::settle(bool is_attended) {
  is_attended_ = is_attended;
  if (waits_in_vain()) end();
  if (phase() == Phase::over) set_paused(false, std::nullopt);
  run_clock(draft_ ? countdown() : Duration::zero());
  if (phase() == Phase::over) end_recording();
}

Phase RoundCycle::phase() const {
  if (!round_) return Phase::lobby;
  return round_->game().over() && !draft_ ? Phase::over : Phase::playing;
}

bool RoundCycle::is_in_round(Seat seat) const {
  return (listed() & seating_->taken()).contains(seat) &&
         entrants_.at(seat).line == (*seating_)[seat].player->line;
}

bool RoundCycle::is_playing(const Person& person) const {
  if (!round_ || person.presence != Presence::here) return false;
  const SeatSet playing = round_->game().in_play() | round_->game().away();
  return std::ranges::any_of(person.seats(), [&](Seat seat) { return playing.contains(seat); });
}

View RoundCycle::view() const {
  View view = round_ ? round_->game().view() : view_before(places_->next_setup());
  view.awards = awards_;
  view.paused = paused_;
  view.paused_by = paused_by_;
  view.countdown = clock_.countdown(now_);
  view.demo = demos_.showing(now_);
  SeatSet in_round;
  for (const Seat seat : listed()) {
    if (is_in_round(seat)) in_round.insert(seat);
    if (!seating_->taken().contains(seat))
      show_leaver(view.find_or_add(seat), entrants_.at(seat).person, entrants_.at(seat).bot);
  }
  show_holders(view, *seating_, in_round);
  return view;
}

Moves RoundCycle::moves_of(SeatSet seats) const {
  Moves moves{round_ ? round_->game().tick() : 0};
  if (seats.empty()) return moves;
  for (const Seat seat : seats)
    show_holder(moves.seats.emplace_back(round_->game().shown_seat(seat)), (*seating_)[seat], phase());
  moves.crates = round_->game().shown_crates();
  return moves;
}

void RoundCycle::admit(Seat seat) {
  if (!round_) return;
  if (draft_) deal_again();
  if (!draft_ && phase() == Phase::playing && !(*seating_)[seat].player->sits_out) call_up(seat);
}

void RoundCycle::unseat(std::vector<Seat> seats) {
  // The benched go first, or they would be called up in place of their own people.
  std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair{is_in_round(seat), seat}; });
  for (const Seat seat : seats) {
    if (round_ && !draft_) round_->remove(seat);
    seating_->release(seat);
    places_->deal().forget(seat);
  }
  if (draft_ && !seats.empty()) deal_again();
}

void RoundCycle::set_absent(std::span<const Seat> seats, bool absent) {
  if (!round_ || seats.empty()) return;
  if (draft_) {
    deal_again();
  } else if (phase() == Phase::playing) {
    for (const Seat seat : seats) round_->set_absent(seat, absent);
  }
}

void RoundCycle::start(std::uint32_t seed) {
  if (round_ || seating_->taken().empty()) return;
  seed_ = seed;
  is_attended_ = true;
  for (const Seat seat : seating_->taken()) (*seating_)[seat].player->ready = false;
  demos_ = {};
  deal(draft_.emplace());
  run_clock(countdown());
}

void RoundCycle::show_demo(const std::string& name) {
  if (!draft_ || !clock_.started() || std::ranges::count(brief_of(rules()).demos, name) == 0) return;
  if (const auto shown_by = demos_.add(name, now_)) {
    clock_.start(*shown_by + countdown());
    output_->is_stirred = true;
  }
}

void RoundCycle::skip_demos() {
  if (demos_.showing(now_)) clock_.start(now_ + countdown());
  demos_.shut();
  output_->is_stirred = true;
}

void RoundCycle::act(const Play& play) {
  if (draft_ && clock_.running(now_)) begin_play();
  if (!round_ || !clock_.running(now_) || !is_in_round(play.seat)) {
    output_->is_stirred = true;  // for its `ack`
    return;
  }
  output_->moved.insert(play.seat);
  round_->act(play.seat, play.action, !play.serial || *play.serial == serial(play.seat));
}

void RoundCycle::set_paused(bool paused, std::optional<std::string> by) {
  paused_ = paused;
  paused_by_ = paused ? std::move(by) : std::nullopt;
  run_clock(countdown());
}

void RoundCycle::end() {
  if (draft_) begin_play();
  if (round_) round_->stop();
}

void RoundCycle::return_to_lobby() {
  end_recording();
  for (const Seat seat : seating_->taken()) {
    Player& player = *(*seating_)[seat].player;
    player.earlier_spawns = serial(seat);
    player.sits_out = false;
  }
  round_.reset();
  draft_.reset();
  awards_.clear();
  set_paused(false, std::nullopt);
}

void RoundCycle::shut_down() {
  end_recording();
  clock_.stop();
  closed_ = true;
}

void RoundCycle::deal(TableOutput& output) {
  Setup setup = places_->next_setup();
  setup.seed = seed_;
  round_.emplace(setup, output);
  for (const auto& [seat, name] : setup.players) enter(seat);
  if (&output == output_) places_->deal().note_played(setup);
}

void RoundCycle::deal_again() {
  if (seating_->taken().empty()) {
    return_to_lobby();
  } else {
    deal(*draft_ = {});
  }
}

void RoundCycle::begin_play() {
  deal(*output_);
  draft_.reset();
  recording_ = true;
  had_bots_ = false;
  for (const Seat seat : seating_->taken()) {
    had_bots_ = had_bots_ || seating_->person_at(seat)->bot;
    if (seating_->present().contains(seat)) continue;
    round_->set_absent(seat, true);
    if (!listed().contains(seat)) call_up(seat);
  }
}

void RoundCycle::enter(Seat seat) {
  const auto [person, player] = (*seating_)[seat];
  entrants_.at(seat) = {player->line, person->number, person->bot};
}

void RoundCycle::call_up(Seat seat) {
  const auto [person, player] = (*seating_)[seat];
  enter(seat);
  had_bots_ = had_bots_ || person->bot;
  // Whoever comes late goes to the smaller team, whatever they chose.
  round_->admit({.name = player->name, .seat = seat, .handicap = player->handicap});
}

/// A seat that is away keeps a game from ending, and may be away for hours.
bool RoundCycle::waits_in_vain() const {
  if (phase() != Phase::playing || !clock_.running(now_) || !round_->game().in_play().empty()) return false;
  const auto is_expected = [&](const SeatView& seat) {
    const Person* person = seating_->person_at(seat.seat);
    if (person == nullptr) return false;
    return person->presence == Presence::here ? seat.back_at.has_value()
                                              : now_ - person->last_seen <= longest_wait;
  };
  return std::ranges::none_of(round_->game().view().seats, is_expected);
}

std::int64_t RoundCycle::serial(Seat seat) const {
  return (*seating_)[seat].player->earlier_spawns + (is_in_round(seat) ? round_->game().serial(seat) : 0);
}

void RoundCycle::end_recording() {
  if (!round_ || !std::exchange(recording_, false)) return;
  const Game& game = round_->game();
  round_->mark_time();
  SeatSet bots;
  for (const Seat seat : listed()) {
    if (entrants_.at(seat).bot) bots.insert(seat);
  }
  if (game.over()) awards_ = game.awards(bots);
  output_->records.emplace_back(RoundEnded{view(), round_->result(had_bots_), round_->most_players()});
}

/// Starts or stops the clock, if it should run and does not, or the reverse.
void RoundCycle::run_clock(Duration after) {
  const bool should_run = phase() == Phase::playing && !paused_ && is_attended_ && !closed_;
  if (should_run == clock_.started()) return;
  if (should_run) {
    clock_.start(now_ + after);
  } else {
    clock_.stop();
    demos_.shut();
    if (round_ && recording_) round_->mark_time();
  }
}

Duration RoundCycle::countdown() const {
  return std::chrono::seconds{config_->countdown.value_or(game_entry(rules().preset).countdown)};
}

}  // namespace interlace
