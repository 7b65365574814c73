#include "server/room/cup/standings.hpp"

#include <algorithm>
#include <compare>
#include <tuple>
#include <utility>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

std::int64_t placing_score(const View& view, const SeatView& seat) {
  return seat.team && *seat.team < std::ssize(view.teams) ? view.teams[*seat.team].score : seat.score;
}

/// How someone has done against the others.
struct Showing {
  int beaten = 0;
  int level = 0;
  int ahead = 0;

  void note(std::strong_ordering own) {
    beaten += std::is_gt(own) ? 1 : 0;
    level += std::is_eq(own) ? 1 : 0;
    ahead += std::is_lt(own) ? 1 : 0;
  }
};

Showing showing_of(const View& view, const SeatView& seat) {
  Showing showing;
  for (const SeatView& other : view.seats) {
    const bool is_friend = other.seat == seat.seat || (seat.team && seat.team == other.team);
    if (other.state != SeatState::benched && !is_friend)
      showing.note(placing_score(view, seat) <=> placing_score(view, other));
  }
  return showing;
}

/// One for playing, one for each player who did worse, and one more for first place.
int points_on_one_board(const View& view, const SeatView& seat) {
  // In a crew one stands in front, one holds a plate and one pushes, and none of them has done worse.
  if (!has_winners(view.rules)) return 2 + (view.haul ? view.haul->stars.value_or(0) : 0);
  const Showing showing = showing_of(view, seat);
  return 1 + showing.beaten + (showing.ahead == 0 ? 1 : 0);
}

/// From 1 to 11, by the share of one's rivals who did worse, so that a table's size is no advantage.
int points_for_share(const Showing& showing) {
  constexpr int range = 10;
  const int rivals = showing.beaten + showing.level + showing.ahead;
  if (rivals == 0) return 1 + range / 2;
  return 1 + (range * (2 * showing.beaten + showing.level) + rivals) / (2 * rivals);
}

int points_in_hall(const View& view, const SeatView& seat, const Table& table, const Tables& tables) {
  if (has_winners(view.rules)) return points_for_share(showing_of(view, seat));
  Showing showing;
  for (const Table& other : tables.all()) {
    if (other.place && table.place && &other != &table) showing.note(*other.place <=> *table.place);
  }
  return points_for_share(showing);
}

}  // namespace

bool give_points(const Tables& tables, bool is_hall, People& people) {
  std::vector<std::pair<Player*, int>> gains;
  for (const Table& table : tables.all()) {
    if (table.rounds.phase() != Phase::over) continue;
    const View view = table.rounds.view();
    for (const Seat seat : view.in_round() & (table.seating.taken() - table.seating.fillers())) {
      const SeatView& shown = *view.find(seat);
      gains.emplace_back(table.seating[seat].player, is_hall ? points_in_hall(view, shown, table, tables)
                                                             : points_on_one_board(view, shown));
    }
  }
  if (gains.empty()) return false;
  for (Person& person : people.all()) {
    for (Player& player : person.players) player.gained = 0;
  }
  for (const auto& [player, gained] : gains) {
    player->gained = gained;
    player->points += gained;
  }
  return true;
}

std::vector<StandingAtTable> standings_among(const People& people) {
  std::vector<StandingAtTable> all;
  for (const Person& person : people.all()) {
    for (const Player& it : person.players) {
      if ((it.seat || it.points > 0) && !person.is_filler)
        all.push_back({{it.name, it.points, it.gained, it.seat, it.line}, person.table});
    }
  }
  std::ranges::sort(all, {}, [](const StandingAtTable& it) {
    return std::tuple{-it.standing.points, -it.standing.gained, it.standing.line};
  });
  for (std::size_t i = 0; i < all.size(); ++i) {
    const bool is_level = i > 0 && all[i - 1].standing.points == all[i].standing.points;
    all[i].standing.place = is_level ? all[i - 1].standing.place : static_cast<int>(i) + 1;
  }
  return all;
}

std::vector<std::vector<CupStanding>> standings_by_table(const std::vector<StandingAtTable>& all,
                                                         int tables) {
  const std::size_t leaders = tables > 1 ? 10 : max_cup_standings - max_seats;
  std::vector<std::vector<CupStanding>> shown(tables);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& [standing, own_table] = all[i];
    if (i >= leaders) {
      if (standing.seat) shown[own_table - 1].push_back(standing);
      continue;
    }
    for (TableNumber table = 1; table <= tables; ++table) {
      CupStanding& leader = shown[table - 1].emplace_back(standing);
      if (table != own_table) leader.seat.reset();
    }
  }
  return shown;
}

}  // namespace interlace
