#pragma once

#include "server/room/people/host_role.hpp"
#include "server/room/people/house_rules.hpp"
#include "server/room/round/round_cycle.hpp"

namespace interlace {

/// Moves the room on when its guests want to, but not before everyone has seen the results.
class Starter {
 public:
  Starter(const HouseRules& house, const Seating& seating, const HostRole& role, Lobby& lobby,
          RoundCycle& rounds)
      : house_(&house), seating_(&seating), role_(&role), lobby_(&lobby), rounds_(&rounds) {}

  void note_ready() { is_asked_for_ = true; }
  void ask_for_lobby() { lobby_is_wanted_ = true; }
  void settle(Time now);

 private:
  bool all_are_ready(Time now) const;
  bool host_agrees() const;

  const HouseRules* house_;
  const Seating* seating_;
  const HostRole* role_;
  Lobby* lobby_;
  RoundCycle* rounds_;
  std::optional<Time> results_since_;
  bool is_asked_for_ = false;
  PersonNumber holder_ = 0;
  bool awaits_host_ = false;
  bool lobby_is_wanted_ = false;
};

}  // namespace interlace
