#pragma once

#include "server/room/people/host_role.hpp"
#include "server/room/people/house_rules.hpp"
#include "server/room/tables/room_cycle.hpp"

namespace interlace {

/// Whose pause it is, and how many the guests have left.
class Pauses {
 public:
  Pauses(const HouseRules& house, People& people, const Tables& tables, const HostRole& role,
         RoomCycle& rounds, RoomOutput& output);

  /// Whether only the host may resume.
  bool locked() const;
  int left_to(const Person& guest) const;

  void set(Person& author, bool paused);
  /// Ends a pause whose author has gone.
  void settle();

 private:
  bool stands() const;

  const HouseRules* house_;
  People* people_;
  const Tables* tables_;
  const HostRole* role_;
  RoomCycle* rounds_;
  RoomOutput* output_;
  PersonNumber author_ = 0;  // 0 also if the server has paused by itself
  int made_by_guests_ = 0;   // in this round
};

}  // namespace interlace
