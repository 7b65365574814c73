#pragma once

#include <vector>

#include "server/room/tables/tables.hpp"

namespace interlace {

struct StandingAtTable {
  CupStanding standing;
  TableNumber table = 1;
};

/// Gives out the points for the places of a finished round. False if nobody is left who played it.
bool give_points(const Tables& tables, bool is_hall, People& people);

/// Of all who have a seat or points, best first.
std::vector<StandingAtTable> standings_among(const People& people);
/// What each table is shown. Where there are several, that is the leaders and its own players.
std::vector<std::vector<CupStanding>> standings_by_table(const std::vector<StandingAtTable>& all, int tables);

}  // namespace interlace
