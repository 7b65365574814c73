#include "server/room/round/deal.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr int most_shuffles = 32;

/// Moves the last seats of the larger side over while it leads by more than `most`, but for those that stay.
void even_out(std::map<Seat, Team>& teams, std::ptrdiff_t most, const std::map<Seat, Team>& stay) {
  for (auto& [seat, team] : teams | std::views::reverse) {
    const auto friends = std::ranges::count(teams | std::views::values, team);
    if (2 * friends - std::ssize(teams) > most && !stay.contains(seat)) team = 1 - team;
  }
}

}  // namespace

void Deal::shuffle(SeatSet seats, RandomSource& random) {
  hold({});
  const std::vector<Seat> before = order_of(seats);
  order_.resize(max_seats);
  std::iota(order_.begin(), order_.end(), 0);
  for (int attempt = 0; attempt < most_shuffles; ++attempt) {
    for (std::size_t left = order_.size(); left > 1; --left)
      std::swap(order_[left - 1], order_[static_cast<std::size_t>(random() % left)]);
    if (seats.size() < 2 || (order_of(seats) != before && !repeats_teams(seats))) return;
  }
}

void Deal::apply(Setup& setup) const {
  SeatSet seats;
  for (const auto& [seat, name] : setup.players) seats.insert(seat);
  setup.teams = has_teams(setup.rules) ? teams_of(seats, setup.teams) : std::map<Seat, Team>{};
  if (std::vector<Seat> order = order_of(seats); !std::ranges::is_sorted(order))
    setup.lane_order = std::move(order);
}

void Deal::hold(std::map<Seat, Team> teams) {
  held_ = std::move(teams);
  held_among_ = {};
  for (const auto& [seat, team] : held_) held_among_.insert(seat);
}

void Deal::forget(Seat seat) {
  held_.erase(seat);
  held_among_ = {};
}

void Deal::note_played(const Setup& setup) {
  if (!setup.teams.empty()) last_teams_ = setup.teams;
}

std::vector<Seat> Deal::order_of(SeatSet seats) const {
  if (order_.empty()) return {seats.begin(), SeatSet::end()};
  std::vector<Seat> order = order_;
  std::erase_if(order, [&](Seat seat) { return !seats.contains(seat); });
  return order;
}

std::map<Seat, Team> Deal::teams_of(SeatSet seats, const std::map<Seat, Team>& chosen) const {
  std::map<Seat, Team> settled = chosen;
  settled.insert(held_.begin(), held_.end());
  std::map<Seat, Team> teams = deal_teams(order_of(seats), settled);
  if (seats != held_among_) even_out(teams, 1, chosen);
  // No side is left empty, even if all have chosen the other.
  const std::ptrdiff_t all_but_one = std::max(1, seats.size() - 1);
  even_out(teams, all_but_one, chosen);
  even_out(teams, all_but_one, {});
  return teams;
}

bool Deal::repeats_teams(SeatSet seats) const {
  // Two have no other way to be split.
  if (seats.size() < 3) return false;
  std::map<Seat, Team> teams = teams_of(seats, {});
  if (teams == last_teams_) return true;
  for (auto& [seat, team] : teams) team = 1 - team;
  return teams == last_teams_;
}

}  // namespace interlace
