#pragma once

#include <string>
#include <vector>

#include "server/room/people/people.hpp"

namespace interlace {

/// The players who sit down when this person gives these names: its own earlier ones where it has any, so
/// that they find their points, and otherwise new ones. None of them has a seat yet.
std::vector<Player*> players_for(Person& person, const std::vector<std::string>& names, People& people);

/// Moves the points, the side and the handicap of one player to another.
void hand_over(Player& from, Player& to);

}  // namespace interlace
