#include "server/room/room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

constexpr Duration sweep_interval = 200ms;

}  // namespace

Room::Room(RoomConfig config, RandomSource random)
    : config_(std::move(config)),
      random_(std::move(random)),
      admission_(config_.password, config_.admin_password) {
  info_.id = fmt::format("{:016x}", random_());
  info_.name = config_.name;
  info_.password = !config_.password.empty();
  // In a window the people sit first, so that their lanes follow the keyboard from the left.
  if (!config_.embedded) seat_configured_bots();
}

void Room::advance(Time now) {
  now_ = std::max(now_, now);
  while (round_ && !round_->game().over() && clock_.take_tick(now_)) round_->run_tick();
  if (recording_ && phase() == Phase::over) settle();
  if (now_ >= next_sweep_) {
    next_sweep_ = now_ + sweep_interval;
    sweep();
    settle();
  }
}

std::optional<Time> Room::next_wake() const {
  const bool has_deadlines = !clients_.empty() || !parties_.empty();
  return earlier(clock_.next_change(now_), has_deadlines ? std::optional{next_sweep_} : std::nullopt);
}

void Room::play_for_bot(const Play& play) {
  if (!roster_.contains(play.seat) || !roster_[play.seat].bot) return;
  if (play.seq) roster_[play.seat].ack = *play.seq;
  act(play);
  settle();
}

void Room::show_scores(HighScores scores) {
  if (phase() != Phase::over) return;
  scores_ = std::move(scores);
  for (const auto& [id, client] : clients_) {
    if (client.welcomed()) send(id, *scores_);
  }
}

void Room::pause_after_sleep() {
  // With nobody there to go on, a pause would last for ever.
  if (phase() != Phase::playing || paused_ || !roster_.has_person()) return;
  output_.log.emplace_back("this machine was asleep, so the round is paused");
  set_paused(true, std::nullopt);
}

void Room::shut_down() {
  end_recording();
  clock_.stop();
  closed_ = true;
  for (const auto& [id, client] : std::exchange(clients_, {})) {
    // So that the last state that anyone sees is the one that the recording ends on.
    if (client.welcomed() && phase() == Phase::playing) output_.replies.push_back({id, ShowState{}});
    send(id, Error{std::string{error_code::shutdown}, "The server is shutting down.", true});
    output_.replies.push_back({id, HangUp{}});
  }
  parties_.clear();
  host_.reset();
}

void Room::announce_at(std::uint16_t port, std::optional<std::string> address,
                       std::vector<std::string> urls) {
  urls_ = std::move(urls);
  info_.port = port;
  info_.address = std::move(address);
}

View Room::view() const {
  View view;
  if (round_) {
    view = round_->game().view();
  } else {
    view.rules = config_.rules;
    view.board = Board{board_width(view.rules, roster_.size()), view.rules.height};
  }
  view.paused = paused_;
  view.paused_by = paused_by_;
  view.countdown = clock_.countdown(now_);
  if (host_) {
    const std::vector<Seat>& seats = parties_.at(clients_.at(*host_).token).seats;
    if (!seats.empty()) view.host = std::ranges::min(seats);
  }
  const SeatSet in_round = round_ ? round_->game().seats() : SeatSet{};
  // Both lists are in seat order, so one pass merges them.
  auto next = view.seats.begin();
  for (const auto& [number, occupant] : roster_) {
    while (next != view.seats.end() && next->seat < number) ++next;
    if (!in_round.contains(number)) next = view.seats.emplace(next);
    SeatView& seat = *next;
    if (!in_round.contains(number)) {
      seat.seat = number;
      seat.name = occupant.name;
      seat.state = round_ ? SeatState::benched : SeatState::waiting;
      seat.can_hold = view.rules.hold;
    }
    seat.away = seat.away || occupant.absent;
    seat.ack = occupant.ack;
    seat.serial += occupant.earlier_spawns;
    seat.bot = occupant.bot.has_value();
    seat.strength = occupant.bot;
    seat.ready = occupant.ready;
    seat.muted = occupant.muted;
  }
  return view;
}

ServerInfo Room::info() const {
  ServerInfo info = info_;
  info.players = roster_.size();
  info.phase = phase();
  return info;
}

RoomOutput Room::take_output() {
  return std::exchange(output_, {});
}

Phase Room::phase() const {
  if (!round_) return Phase::lobby;
  return round_->game().over() ? Phase::over : Phase::playing;
}

void Room::start_round() {
  Setup setup{config_.rules, config_.seed ? *config_.seed : static_cast<std::uint32_t>(random_()), {}, {}};
  had_bots_ = false;
  for (auto& [seat, occupant] : roster_) {
    setup.players[seat] = occupant.name;
    occupant.ready = false;
    had_bots_ = had_bots_ || occupant.bot;
  }
  had_person_ = roster_.has_person();
  began_with_bots_alone_ = !had_person_;
  recording_ = true;
  round_.emplace(setup, output_);
  run_clock(countdown());
  output_.log.push_back(fmt::format("a round starts with {} seats", roster_.size()));
}

void Room::set_paused(bool paused, std::optional<std::string> by) {
  if (std::exchange(paused_, paused) == paused) return;
  paused_by_ = paused ? std::move(by) : std::nullopt;
  run_clock(countdown());
}

void Room::return_to_lobby() {
  end_recording();
  for (auto& [seat, occupant] : roster_) occupant.earlier_spawns = serial(seat);
  round_.reset();
  scores_.reset();
  clock_.stop();
  paused_ = false;
  paused_by_.reset();
  for (auto next = parties_.begin(); next != parties_.end();) {
    const auto& [token, party] = *next++;
    if (!party.client) dissolve(std::string{token});
  }
  roster_.remove_those_who_left();
}

void Room::end_recording() {
  if (!round_ || !std::exchange(recording_, false)) return;
  round_->mark_time();
  output_.records.emplace_back(RoundEnded{view(), result_of(view(), had_bots_), round_->most_players()});
  output_.log.push_back(fmt::format("the round {} at tick {}, with {} rows cleared",
                                    round_->game().over() ? "is over" : "is abandoned", round_->game().tick(),
                                    round_->game().lines()));
}

/// Draws the consequences of whatever has just happened.
void Room::settle() {
  if (round_ && had_person_ && !roster_.has_person()) return_to_lobby();
  if (phase() == Phase::over) {
    paused_ = false;
    paused_by_.reset();
  }
  run_clock(Duration::zero());
  if (phase() == Phase::over) end_recording();
  update_host();
}

/// Starts or stops the clock, if it should run and does not, or the reverse.
void Room::run_clock(Duration after) {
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

Duration Room::countdown() const {
  return std::chrono::seconds{config_.countdown.value_or(config_.rules.preset == Preset::original ? 0 : 3)};
}

void Room::act(const Play& play) {
  if (!round_ || !clock_.running(now_)) return;
  round_->act(play.seat, play.action, !play.serial || *play.serial == serial(play.seat));
}

std::int64_t Room::serial(Seat seat) const {
  const bool in_round = round_ && round_->game().seats().contains(seat);
  return roster_[seat].earlier_spawns + (in_round ? round_->game().serial(seat) : 0);
}

void Room::send(ClientId id, ServerMessage message) {
  output_.replies.push_back({id, std::move(message)});
}

}  // namespace interlace
