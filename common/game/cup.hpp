#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/game/rules.hpp"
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

/// The game that a mixed cup plays after so many rounds.
inline Preset game_of_mix(int rounds_played) {
  constexpr std::array games{Preset::cargo, Preset::tug, Preset::versus};
  return games.at(rounds_played % games.size());
}

}  // namespace interlace
