#include "server/room/round/round_cycle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/game/mode.hpp"

namespace interlace {

RoundCycle::RoundCycle(const RoomConfig& config, RandomSource& random, RoomOutput& output)
    : config_(&config),
      random_(&random),
      output_(&output),
      rules_(config.rules),
      cup_(config, rules_, roster_, random, output) {}

void RoundCycle::advance(Time now) {
  now_ = now;
  while (phase() == Phase::playing && clock_.take_tick(now_)) round_->run_tick();
}

void RoundCycle::settle() {
  // Results wait for nobody who is away: the next to come should find a lobby.
  const bool attended = phase() == Phase::over ? roster_.has_connected_person() : roster_.has_person();
  if (round_ && had_person_ && !attended) return_to_lobby();
  if (phase() == Phase::over) set_paused(false, std::nullopt);
  run_clock(Duration::zero());
  if (phase() == Phase::over) end_recording();
  cup_.settle(now_);
}

Phase RoundCycle::phase() const {
  if (!round_) return Phase::lobby;
  return round_->game().over() ? Phase::over : Phase::playing;
}

bool RoundCycle::can_play_with(const Features& features) const {
  return std::ranges::includes(features, features_needed(rules_));
}

bool RoundCycle::is_in_play(Seat seat) const {
  return is_in_round(seat) && (round_->game().in_play() | round_->game().away()).contains(seat);
}

View RoundCycle::view() const {
  View view = round_ ? round_->game().view() : lobby_view();
  view.awards = awards_;
  if (!reused_.empty()) {
    std::erase_if(view.seats, [&](const SeatView& it) { return reused_.contains(it.seat); });
    std::erase_if(view.awards, [&](const Award& it) { return reused_.contains(it.seat); });
  }
  view.cup = cup_.shown();
  view.paused = paused_;
  view.paused_by = paused_by_;
  view.countdown = clock_.countdown(now_);
  // Both lists are in seat order, so one pass merges them.
  auto next = view.seats.begin();
  for (const auto& [number, occupant] : roster_) {
    while (next != view.seats.end() && next->seat < number) ++next;
    if (next == view.seats.end() || next->seat != number) next = view.seats.emplace(next);
    if (!is_in_round(number)) {
      next->seat = number;
      next->name = occupant.name;
      next->state = round_ || !may_play(occupant) ? SeatState::benched : SeatState::waiting;
      next->can_hold = rules_.hold;
      next->handicap = occupant.handicap;
    }
    occupant.show(*next);
  }
  return view;
}

Seat RoundCycle::seat(Occupant occupant) {
  if (const auto earlier = roster_.left_by(occupant)) {
    roster_[*earlier].identity = occupant.identity;
    bring_back(std::array{*earlier}, occupant.features);
    return *earlier;
  }
  const Seat seat = roster_.add(std::move(occupant));
  if (!round_) return seat;
  if (is_in_round(seat)) reused_.insert(seat);
  (roster_[seat].bot ? had_bots_ : had_person_) = true;
  if (may_play(roster_[seat])) admit(seat);
  return seat;
}

void RoundCycle::seat_configured_bots() {
  for (int i = 0; i < config_->bots && free_seats() > 0; ++i) seat({.bot = Strength::normal});
}

void RoundCycle::unseat(std::vector<Seat> seats) {
  // The benched go first, or they would be called up in place of their own party.
  std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair{is_in_round(seat), seat}; });
  for (const Seat seat : seats) {
    cup_.unseat(seat);
    if (round_) round_->remove(seat);
    // A round that is over takes no step, so its seats stay listed.
    if (is_in_round(seat)) {
      roster_[seat].absent = roster_[seat].left = true;
      roster_[seat].ready = false;
    } else {
      roster_.remove(seat);
    }
  }
}

void RoundCycle::send_away(std::span<const Seat> seats) {
  for (const Seat seat : seats) {
    roster_[seat].absent = true;
    roster_[seat].ready = false;
    if (round_) round_->set_absent(seat, true);
  }
}

void RoundCycle::bring_back(std::span<const Seat> seats, const Features& features) {
  for (const Seat seat : seats) {
    Occupant& occupant = roster_[seat];
    const bool could_play = may_play(occupant);
    occupant.features = features;
    occupant.absent = occupant.left = false;
    occupant.ack = 0;
    if (!round_) continue;
    if (!may_play(occupant)) {
      if (is_in_round(seat) && has_winners(rules_)) occupant.sits_out = true;
      round_->remove(seat);
      continue;
    }
    round_->set_absent(seat, false);
    if (!could_play) admit(seat);
  }
}

void RoundCycle::start() {
  Setup setup = next_setup();
  if (round_ || setup.players.empty()) return;
  setup.seed = config_->seed ? *config_->seed : static_cast<std::uint32_t>((*random_)());
  had_bots_ = false;
  had_person_ = roster_.has_person();
  began_with_bots_alone_ = !roster_.has_connected_person();
  recording_ = true;
  round_.emplace(setup, *output_);
  cup_.begin_round(setup);
  for (auto& [seat, occupant] : roster_) {
    occupant.ready = false;
    had_bots_ = had_bots_ || occupant.bot;
    if (!occupant.absent || !may_play(occupant)) continue;
    round_->set_absent(seat, true);
    admit(seat);
  }
  run_clock(countdown());
  output_->log.push_back(fmt::format("a round starts with {} seats", setup.players.size()));
}

void RoundCycle::act(const Play& play) {
  if (!round_ || !clock_.running(now_)) return;
  round_->act(play.seat, play.action, !play.serial || *play.serial == serial(play.seat));
}

void RoundCycle::set_paused(bool paused, std::optional<std::string> by) {
  paused_ = paused;
  paused_by_ = paused ? std::move(by) : std::nullopt;
  run_clock(countdown());
}

void RoundCycle::end() {
  if (round_) round_->stop();
}

void RoundCycle::return_to_lobby() {
  end_recording();
  for (auto& [seat, occupant] : roster_) {
    occupant.earlier_spawns = serial(seat);
    occupant.sits_out = false;
  }
  round_.reset();
  reused_ = {};
  awards_.clear();
  set_paused(false, std::nullopt);
  roster_.remove_those_who_left();
  cup_.prepare_round();
}

void RoundCycle::shut_down() {
  end_recording();
  clock_.stop();
  closed_ = true;
}

bool RoundCycle::may_play(const Occupant& occupant) const {
  return !occupant.sits_out && can_play_with(occupant.features);
}

Setup RoundCycle::next_setup() const {
  Setup setup{.rules = rules_};
  for (const auto& [seat, occupant] : roster_) {
    if (!may_play(occupant) || occupant.absent) continue;
    setup.players[seat] = occupant.name;
    if (occupant.team) setup.teams[seat] = *occupant.team;
    if (occupant.handicap > 0) setup.handicaps[seat] = occupant.handicap;
  }
  cup_.deal().apply(setup);
  return setup;
}

View RoundCycle::lobby_view() const {
  const Setup setup = next_setup();
  View view;
  view.rules = rules_;
  view.board = first_board(rules_, static_cast<int>(setup.players.size()));
  for (const auto& [seat, team] : setup.teams) view.find_or_add(seat).team = team;
  return view;
}

void RoundCycle::admit(Seat seat) {
  const Occupant& occupant = roster_[seat];
  // Whoever comes late goes to the smaller team, whatever they chose.
  round_->admit({.name = occupant.name, .seat = seat, .handicap = occupant.handicap});
}

bool RoundCycle::is_in_round(Seat seat) const {
  return round_ && (round_->game().seats() - reused_).contains(seat);
}

std::int64_t RoundCycle::serial(Seat seat) const {
  return roster_[seat].earlier_spawns + (is_in_round(seat) ? round_->game().serial(seat) : 0);
}

SeatSet RoundCycle::bots() const {
  SeatSet seats;
  for (const auto& [seat, occupant] : roster_) {
    if (occupant.bot) seats.insert(seat);
  }
  return seats;
}

void RoundCycle::end_recording() {
  if (!round_ || !std::exchange(recording_, false)) return;
  const Game& game = round_->game();
  round_->mark_time();
  if (game.over()) awards_ = game.awards(bots());
  output_->records.emplace_back(RoundEnded{view(), round_->result(had_bots_), round_->most_players()});
  output_->log.push_back(fmt::format("the round {} at tick {}, with {} rows cleared",
                                     game.over() ? "is over" : "is abandoned", game.tick(), game.lines()));
  if (game.over()) cup_.score_round(view());
}

/// Starts or stops the clock, if it should run and does not, or the reverse.
void RoundCycle::run_clock(Duration after) {
  const bool attended = began_with_bots_alone_ || roster_.has_connected_person();
  const bool should_run = phase() == Phase::playing && !paused_ && attended && !closed_;
  if (should_run == clock_.started()) return;
  if (should_run) {
    clock_.start(now_ + after);
  } else {
    clock_.stop();
    if (round_ && recording_) round_->mark_time();
  }
}

Duration RoundCycle::countdown() const {
  return std::chrono::seconds{config_->countdown.value_or(rules_.preset == Preset::original ? 0 : 3)};
}

}  // namespace interlace
