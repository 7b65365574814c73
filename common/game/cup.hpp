#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/game/catalogue.hpp"
#include "common/game/seat.hpp"

namespace interlace {

inline constexpr int max_cup_rounds = 20;
inline constexpr int max_cup_standings = 4 * max_seats;

struct CupStanding {
  std::string name;
  int points = 0;
  int gained = 0;            // in the last round that was played
  std::optional<Seat> seat;  // none while its holder is gone
  int line = 0;              // names it for as long as it stands
  int place = 0;             // from 1; equal points share one

  bool operator==(const CupStanding&) const = default;
};

/// Several rounds, in which places earn points.
struct Cup {
  int rounds = 1;
  int played = 0;
  bool mix = false;                    // the game changes from round to round
  std::vector<CupStanding> standings;  // best first

  bool is_over() const { return played >= rounds; }

  bool operator==(const Cup&) const = default;
};

}  // namespace interlace
