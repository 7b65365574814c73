#pragma once

#include "server/room/people/rights.hpp"
#include "server/room/tables/hall_show.hpp"

namespace interlace {

/// Tells each connection what has changed for it: its table, its role, and the lists that a host or a
/// projector needs.
class Briefing {
 public:
  Briefing(const HouseRules& house, const People& people, const HostRole& role, const RightsOfPeople& rights,
           const HallShow& show, Connections& connections, RoomOutput& output);

  void brief_everyone(Time now);

 private:
  void tell_table(const Person& person, ConnectionState& told);
  void tell_role(const Person& person, ConnectionState& told);
  void report_on_hall();

  const HouseRules* house_;
  const People* people_;
  const HostRole* role_;
  const RightsOfPeople* rights_;
  const HallShow* show_;
  Connections* connections_;
  RoomOutput* output_;
  Time next_report_;
};

}  // namespace interlace
