#include "server/room/cup/standings.hpp"

#include <algorithm>
#include <tuple>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

std::int64_t placing_score(const View& view, const SeatView& seat) {
  return seat.team && *seat.team < std::ssize(view.teams) ? view.teams[*seat.team].score : seat.score;
}

/// One for playing, one for each player who did worse, and one more for first place.
int points_for_place(const View& view, const SeatView& seat) {
  // In a crew one stands in front, one holds a plate and one pushes, and none of them has done worse.
  if (!has_winners(view.rules)) return 2 + (view.haul ? view.haul->stars.value_or(0) : 0);
  int beaten = 0;
  bool is_first = true;
  for (const SeatView& other : view.seats) {
    if (other.state == SeatState::benched) continue;
    if (placing_score(view, other) < placing_score(view, seat)) ++beaten;
    if (placing_score(view, other) > placing_score(view, seat)) is_first = false;
  }
  return 1 + beaten + (is_first ? 1 : 0);
}

}  // namespace

bool give_points(const View& view, const Seating& seating, People& people) {
  const SeatSet played = view.in_round() & seating.taken();
  if (played.empty()) return false;
  for (Person& person : people.all()) {
    for (Player& player : person.players) {
      player.gained =
          player.seat && played.contains(*player.seat) ? points_for_place(view, *view.find(*player.seat)) : 0;
      player.points += player.gained;
    }
  }
  return true;
}

std::vector<CupStanding> standings_among(const People& people) {
  std::vector<CupStanding> standings;
  for (const Person& person : people.all()) {
    for (const Player& it : person.players) {
      if (it.seat || it.points > 0) standings.push_back({it.name, it.points, it.gained, it.seat, it.line});
    }
  }
  std::ranges::sort(standings, {},
                    [](const CupStanding& it) { return std::tuple{-it.points, -it.gained, it.line}; });
  for (auto last = standings.end(); standings.size() > max_cup_standings;) {
    if (!(--last)->seat) last = standings.erase(last);
  }
  return standings;
}

}  // namespace interlace
