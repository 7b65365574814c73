#pragma once

#include "server/room/people/seating.hpp"
#include "server/room/round/deal.hpp"
#include "server/room/round/lobby.hpp"

namespace interlace {

/// Who has which lane and side in a table's next round.
class Places {
 public:
  Places(const Lobby& lobby, const Seating& seating) : lobby_(&lobby), seating_(&seating) {}

  const Rules& rules() const { return lobby_->rules(); }
  /// For those who are here, or for all if none is. It has no seed yet.
  Setup next_setup() const;

  /// Moves nobody else, unless a side would be empty.
  void set_team(Seat seat, std::optional<Team> team);
  Deal& deal() { return deal_; }
  /// So that one who comes or goes does not send everyone after them to the other side.
  void hold_sides();

 private:
  const Lobby* lobby_;
  const Seating* seating_;
  Deal deal_;
};

}  // namespace interlace
