#pragma once

#include <vector>

#include "server/room/people/seating.hpp"

namespace interlace {

/// Gives out the points for the places of a finished round. False if nobody is left who played it.
bool give_points(const View& view, const Seating& seating, People& people);

/// Of all who have a seat or points, best first.
std::vector<CupStanding> standings_among(const People& people);

}  // namespace interlace
