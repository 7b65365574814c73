#include "server/room/people/person.hpp"

#include <algorithm>

namespace interlace {

bool Person::is_seated() const {
  return std::ranges::any_of(players, [](const Player& it) { return it.seat.has_value(); });
}

bool Person::has_points() const {
  return std::ranges::any_of(players, [](const Player& it) { return it.points > 0; });
}

std::vector<Seat> Person::seats() const {
  std::vector<Seat> seats;
  for (const Player& player : players) {
    if (player.seat) seats.push_back(*player.seat);
  }
  return seats;
}

std::string Person::name() const {
  for (const Player& player : players) {
    if (player.seat) return player.name;
  }
  return presence == Presence::here || players.empty() ? "Spectator" : players.front().name;
}

}  // namespace interlace
