#include "server/room/tables/tables.hpp"

#include <utility>

namespace interlace {
namespace {

/// How much there is to see in it.
int liveliness_of(const Event& event) {
  constexpr int of_a_success = 6;
  if (const auto* push = std::get_if<Pushed>(&event)) return push->crates.size() + 2 * push->moved.size();
  return std::holds_alternative<Cleared>(event) || std::holds_alternative<Delivered>(event) ? of_a_success
                                                                                            : 0;
}

}  // namespace

Tables::Tables(const RoomConfig& config, const HouseRules& house, People& people, const Lobby& lobby)
    : config_(&config), house_(&house), people_(&people), lobby_(&lobby) {
  open_up_to(1);
}

int Tables::count_in(Phase phase) const {
  return static_cast<int>(
      std::ranges::count(all(), phase, [](const Table& it) { return it.rounds.phase(); }));
}

Table& Tables::open_up_to(TableNumber number) {
  while (std::ssize(tables_) < number)
    tables_.emplace_back(static_cast<TableNumber>(tables_.size()) + 1, *config_, *people_, *lobby_);
  for (; count_ < number; ++count_) {
    tables_[count_].rounds.advance(now_);
    tables_[count_].yard.advance(now_);
    tables_[count_].output.is_stirred = true;
  }
  return (*this)[number];
}

int Tables::seats_taken() const {
  int seats = 0;
  for (const Table& table : all()) seats += table.seating.size();
  return seats;
}

int Tables::most_seats(bool as_hall) const {
  return std::min(config_->max_players.value_or(max_hall_players), as_hall ? max_hall_players : max_seats);
}

bool Tables::has_person_here() const {
  return any([](const Table& it) { return it.seating.has_person_here(); });
}

void Tables::advance(Time now) {
  now_ = now;
  for (Table& table : all()) table.rounds.advance(now);
}

std::optional<Time> Tables::plan_wake() {
  std::optional<Time> wake;
  for (Table& table : all()) {
    if (std::exchange(table.is_wake_stale, false))
      table.wake = earlier(table.rounds.plan_wake(), table.yard.next_wake());
    wake = earlier(wake, table.wake);
  }
  return wake;
}

std::vector<TableOutput> Tables::take_outputs() {
  std::vector<TableOutput> outputs;
  for (Table& table : tables_) {
    if (!table.output.has_news()) continue;
    table.is_wake_stale = true;
    const TableOutput& output = outputs.emplace_back(std::exchange(table.output, {table.number}));
    if (!house_->is_hall()) continue;
    for (const Event& event : output.events) table.liveliness += liveliness_of(event);
    for (const Event& event : output.yard_events) table.liveliness += liveliness_of(event);
  }
  return outputs;
}

}  // namespace interlace
