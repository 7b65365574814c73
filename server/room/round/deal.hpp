#pragma once

#include <map>
#include <vector>

#include "common/game/step.hpp"
#include "server/room/room_config.hpp"

namespace interlace {

/// The order in which seats get lanes and teams: their own, until it is shuffled.
class Deal {
 public:
  /// So that these seats get other lanes than in the last round, and other friends than in the last with
  /// teams.
  void shuffle(SeatSet seats, RandomSource& random);
  /// Gives a setup, whose `teams` are those that were chosen, its lanes and the rest of its teams.
  void apply(Setup& setup) const;
  /// These seats stay on these sides, unless they choose another, or comings and goings make them uneven.
  void hold(std::map<Seat, Team> teams);
  /// The seat is dealt again, and the sides are evened out.
  void forget(Seat seat);
  void note_played(const Setup& setup);

 private:
  std::vector<Seat> order_of(SeatSet seats) const;
  std::map<Seat, Team> teams_of(SeatSet seats, const std::map<Seat, Team>& chosen) const;
  bool repeats_teams(SeatSet seats) const;

  std::vector<Seat> order_;  // of all seats, or empty
  std::map<Seat, Team> held_;
  SeatSet held_among_;  // the seats that there were then
  std::map<Seat, Team> last_teams_;
};

}  // namespace interlace
