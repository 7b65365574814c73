#include "server/room/round/deal.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr int most_shuffles = 32;

/// If all have chosen one side, the last of them plays for the other.
std::map<Seat, Team> with_both_sides(std::map<Seat, Team> teams) {
  const auto is_with_first = [&](const auto& entry) { return entry.second == teams.begin()->second; };
  if (teams.size() > 1 && std::ranges::all_of(teams, is_with_first))
    teams.rbegin()->second = 1 - teams.begin()->second;
  return teams;
}

}  // namespace

void Deal::shuffle(SeatSet seats, RandomSource& random) {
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
  return with_both_sides(deal_teams(order_of(seats), chosen));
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
