#pragma once

#include "server/room/people/host_role.hpp"
#include "server/room/people/house_rules.hpp"
#include "server/room/tables/room_cycle.hpp"

namespace interlace {

/// Moves the room on when its guests want to, but not before everyone has seen the results.
class Starter {
 public:
  Starter(const HouseRules& house, const Tables& tables, const HostRole& role, Lobby& lobby,
          RoomCycle& rounds)
      : house_(&house), tables_(&tables), role_(&role), lobby_(&lobby), rounds_(&rounds) {}

  void note_ready() { is_asked_for_ = true; }
  void ask_for_lobby() { lobby_is_wanted_ = true; }
  void settle(Time now);
  /// Seconds until the next round follows by itself.
  std::optional<int> next_in() const { return next_in_; }

 private:
  bool all_are_ready(Time now) const;
  bool host_agrees() const;
  void take_next_stage();

  const HouseRules* house_;
  const Tables* tables_;
  const HostRole* role_;
  Lobby* lobby_;
  RoomCycle* rounds_;
  std::optional<Time> results_since_;
  std::optional<int> next_in_;
  bool is_asked_for_ = false;
  PersonNumber holder_ = 0;
  bool awaits_host_ = false;
  bool lobby_is_wanted_ = false;
};

}  // namespace interlace
