#include "server/room/tables/room_cycle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

/// Once half of a hall's tables have ended.
constexpr int ticks_for_stragglers = 60 * ticks_per_second;

/// The latest of any table. Those that still play have the same.
int tick_of(const Tables& tables) {
  int tick = 0;
  for (const Table& table : tables.all()) {
    if (const Round* round = table.rounds.round()) tick = std::max(tick, round->game().tick());
  }
  return tick;
}

bool has_played(const Table& table) {
  return table.rounds.round() != nullptr && table.seating.size() > 0;
}

}  // namespace

RoomCycle::RoomCycle(const RoomConfig& config, const HouseRules& house, const Lobby& lobby, Tables& tables,
                     Usher& usher, Attendance& attendance, CupCycle& cup, RandomSource& random,
                     RoomOutput& output)
    : config_(&config),
      house_(&house),
      lobby_(&lobby),
      tables_(&tables),
      usher_(&usher),
      attendance_(&attendance),
      cup_(&cup),
      random_(&random),
      output_(&output) {}

bool RoomCycle::is_settled() const {
  return !tables_->any(
      [&](const Table& it) { return !it.rounds.is_settled() || (!has_begun_ && it.rounds.is_under_way()); });
}

void RoomCycle::settle() {
  if (phase_ != Phase::lobby) {
    had_person_ = had_person_ || tables_->has_person_here();
    if (tables_->count_in(Phase::lobby) == tables_->count() || (had_person_ && is_deserted()))
      return_to_lobby();
  }
  if (phase_ == Phase::playing) hurry_stragglers();
  const bool is_attended = began_with_bots_alone_ || tables_->has_person_here();
  for (Table& table : tables_->all()) {
    table.rounds.settle(is_attended);
    table.over_since =
        table.rounds.phase() == Phase::over ? table.over_since.value_or(now_) : std::optional<Time>{};
  }
  if (phase_ == Phase::lobby) prepare_lobby();
  if (phase_ != Phase::playing) return;
  const bool is_over = tables_->count_in(Phase::playing) == 0;
  if (!has_begun_ && (is_over || is_under_way())) {
    has_begun_ = true;
    output_->log.push_back(fmt::format("a round starts with {} seats", tables_->seats_taken()));
  }
  place_crews();
  if (is_over) finish();
}

bool RoomCycle::has_top_table() const {
  const int round = cup_->played() + (phase_ == Phase::over ? 0 : 1);
  return tables_->count() > 1 && has_winners(rules()) && round > 1 && round == cup_->rounds();
}

std::optional<int> RoomCycle::ends_in() const {
  if (!last_tick_) return std::nullopt;
  return std::max(0, (*last_tick_ - tick_of(*tables_) + ticks_per_second - 1) / ticks_per_second);
}

void RoomCycle::start() {
  if (phase_ != Phase::lobby || !tables_->any([](const Table& it) { return !it.seating.present().empty(); }))
    return;
  // Or those who have gone home would leave tables of empty chairs.
  if (house_->is_hall()) attendance_->free_seats_of_absentees();
  prepare_lobby();
  usher_->add_fillers();
  phase_ = Phase::playing;
  had_person_ = tables_->has_person_here();
  began_with_bots_alone_ = !had_person_;
  const std::uint32_t seed = config_->seed ? *config_->seed : static_cast<std::uint32_t>((*random_)());
  for (Table& table : tables_->all()) table.rounds.start(seed);
}

void RoomCycle::set_paused(bool paused, const std::optional<std::string>& by) {
  paused_ = paused;
  for (Table& table : tables_->all())
    table.rounds.set_paused(paused && table.rounds.phase() == Phase::playing, by);
}

void RoomCycle::end() {
  for (Table& table : tables_->all()) table.rounds.end();
}

void RoomCycle::return_to_lobby() {
  if (phase_ == Phase::playing && has_begun_)
    output_->log.push_back(fmt::format("the round is abandoned at tick {}", tick_of(*tables_)));
  for (Table& table : tables_->all()) {
    table.rounds.return_to_lobby();
    table.place.reset();
  }
  phase_ = Phase::lobby;
  has_begun_ = paused_ = false;
  last_tick_.reset();
  usher_->remove_fillers();
  cup_->prepare_round();
  prepare_lobby();
}

void RoomCycle::shut_down() {
  for (Table& table : tables_->all()) table.rounds.shut_down();
}

void RoomCycle::go_on() {
  dealt_after_ = cup_->changes();
  deal_places();
}

bool RoomCycle::is_under_way() const {
  return tables_->any([](const Table& it) { return it.rounds.is_under_way(); });
}

/// Results wait only for those who will be known again: anyone else should find a lobby.
bool RoomCycle::is_deserted() const {
  const bool is_over = tables_->count_in(Phase::playing) == 0;
  return !tables_->has_person([&](const Person& it) { return !is_over || it.keeps_place(); });
}

void RoomCycle::hurry_stragglers() {
  const auto is_done = [](const Table& it) { return has_played(it) && it.rounds.phase() == Phase::over; };
  const auto done = std::ranges::count_if(tables_->all(), is_done);
  if (!last_tick_ && done > 0 && done >= tables_->count_in(Phase::playing))
    last_tick_ = tick_of(*tables_) + ticks_for_stragglers;
  if (ends_in() == 0) end();
  // Nobody waits for bots whose people have left.
  for (Table& table : tables_->all()) {
    if (tables_->count() > 1 && table.seating.size() == 0) table.rounds.end();
  }
}

void RoomCycle::place_crews() {
  if (!house_->is_hall() || has_winners(rules())) return;
  std::vector<std::pair<std::int64_t, std::int64_t>> all;
  for (const Table& table : tables_->all()) {
    if (has_played(table)) all.push_back(table.rounds.round()->progress());
  }
  std::ranges::sort(all);
  for (Table& table : tables_->all()) {
    table.place.reset();
    if (has_played(table))
      table.place =
          1 + static_cast<int>(all.end() - std::ranges::upper_bound(all, table.rounds.round()->progress()));
  }
}

void RoomCycle::finish() {
  phase_ = Phase::over;
  paused_ = false;
  last_tick_.reset();
  int rows = 0;
  for (const Table& table : tables_->all()) {
    if (const Round* round = table.rounds.round()) rows += round->game().lines();
  }
  output_->log.push_back(
      fmt::format("the round is over at tick {}, with {} rows cleared", tick_of(*tables_), rows));
  cup_->score_round();
}

void RoomCycle::prepare_lobby() {
  usher_->arrange(has_winners(rules()) && cup_->played() > 0, cup_->played());
  if (std::exchange(dealt_after_, cup_->changes()) == cup_->changes()) return;
  for (Table& table : tables_->all()) {
    for (const Seat seat : table.seating.taken()) table.seating[seat].player->team.reset();
  }
  deal_places();
}

void RoomCycle::deal_places() {
  for (Table& table : tables_->all()) {
    if (cup_->played() > 0) {
      table.places.deal().shuffle(table.seating.taken(), *random_);
    } else {
      table.places.deal() = {};
    }
  }
}

}  // namespace interlace
