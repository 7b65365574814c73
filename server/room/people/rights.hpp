#pragma once

#include <optional>

#include "proto/wire/reasons.hpp"
#include "server/room/people/attendance.hpp"
#include "server/room/people/house_rules.hpp"
#include "server/room/round/pauses.hpp"

namespace interlace {

/// Who may do what. A request is refused, and its button is missing, for one and the same reason.
class RightsOfPeople {
 public:
  RightsOfPeople(const HouseRules& house, const People& people, const HostRole& role,
                 const Attendance& attendance, const Tables& tables, const RoomCycle& rounds,
                 const Pauses& pauses);

  /// Why the person may not, if they may not.
  std::optional<Reason> bar_to(Right right, const Person& person) const;
  /// Whether the round is in a state in which asking for it does something.
  bool is_timely(Right right, const Person& person) const;
  Rights of(const Person& person) const;

  bool is_muted(const Person& person) const;
  /// Whether the person must wait for the next round, having had a seat in one that has winners.
  bool has_played(const Person& person) const;

 private:
  std::optional<Reason> bar_to_control(const Person& person) const;
  std::optional<Reason> bar_to_sitting(const Person& person) const;

  const HouseRules* house_;
  const People* people_;
  const HostRole* role_;
  const Attendance* attendance_;
  const Tables* tables_;
  const RoomCycle* rounds_;
  const Pauses* pauses_;
};

}  // namespace interlace
