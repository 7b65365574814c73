#pragma once

#include "server/room/people/seating.hpp"
#include "server/room/round/deal.hpp"

namespace interlace {

/// What the next round will be: its rules, and who has which lane and side.
class Lobby {
 public:
  Lobby(const RoomConfig& config, const Seating& seating)
      : seating_(&seating), rules_(config.rules), is_chosen_(config.rules_chosen || rules_ != Rules{}) {}

  const Rules& rules() const { return rules_; }
  bool is_chosen() const { return is_chosen_; }
  /// For those who are here, or for all if none is. It has no seed yet.
  Setup next_setup() const;

  void choose(Rules rules);
  /// Until someone chooses: the first stage for a host who is shown a lobby, and otherwise the usual rules.
  void suggest(bool first_stage);
  /// Moves nobody else, unless a side would be empty.
  void set_team(Seat seat, std::optional<Team> team);
  Deal& deal() { return deal_; }
  /// So that one who comes or goes does not send everyone after them to the other side.
  void hold_sides() { deal_.hold(next_setup().teams); }

 private:
  const Seating* seating_;
  Rules rules_;
  bool is_chosen_;
  bool suggests_stage_ = false;
  Deal deal_;
};

}  // namespace interlace
