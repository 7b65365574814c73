#pragma once

#include <optional>

#include "server/room/people/moderation.hpp"
#include "server/room/round/starter.hpp"
#include "server/room/shelf/shelf.hpp"
#include "server/room/tables/hall_show.hpp"

namespace interlace {

/// Carries out what a welcomed connection asks, within its rate and its rights.
class Requests {
 public:
  Requests(People& people, Tables& tables, HouseRules& house, const RightsOfPeople& rights,
           Attendance& attendance, Moderation& moderation, Names& names, Shelf& shelf, CupCycle& cup,
           RoomCycle& rounds, Pauses& pauses, Starter& starter, const HallShow& show, const HostRole& role,
           Connections& connections, RoomOutput& output);

  /// The connection may be gone afterwards.
  void serve(ConnectionState& connection, const ClientMessage& message, Time now);
  /// Answers a line that was no message.
  void refuse(ConnectionState& connection, Error error, Time now);

 private:
  template <class Request>
  std::optional<Reason> carry_out(Person& person, const Request& request);
  void play(ConnectionState& connection, const Play& play);
  bool within_rate(ConnectionState& connection, RateLimit& limit);
  bool owns(const Person& person, Seat seat) const {
    return tables_->of(person).seating.person_at(seat) == &person;
  }
  void tell_seats(const Person& person);

  // Each returns why it could not be done, if it could not.
  std::optional<Reason> handle(Person& person, const Start& start);
  std::optional<Reason> handle(Person& person, const ShowDemo& show);
  std::optional<Reason> handle(Person& person, const Reset& reset);
  std::optional<Reason> handle(Person& person, const Pause& pause);
  std::optional<Reason> handle(Person& person, const End& end);
  std::optional<Reason> handle(Person& person, const Ready& ready);
  std::optional<Reason> handle(Person& person, const Configure& configure);
  std::optional<Reason> handle(Person& person, const SetCup& set);
  std::optional<Reason> handle(Person& person, const SetTeam& set);
  std::optional<Reason> handle(Person& person, const SetHandicap& set);
  std::optional<Reason> handle(Person& person, const SetHostOnly& set);
  std::optional<Reason> handle(Person& person, const SetTables& set);
  std::optional<Reason> handle(Person& person, const SetNames& set);
  std::optional<Reason> handle(Person& person, const SetOpen& set);
  std::optional<Reason> handle(Person& person, const SetStagesOpen& set);
  std::optional<Reason> handle(Person& person, const Ping& ping);
  std::optional<Reason> handle(Person& person, const Bye& bye);
  std::optional<Reason> handle(Person& person, const Say& say);
  std::optional<Reason> handle(Person& person, const Sit& sit);
  std::optional<Reason> handle(Person& person, const Stand& stand);
  std::optional<Reason> handle(Person& person, const Rename& rename);
  static std::optional<Reason> handle(Person& person, const Fetch& fetch);

  People* people_;
  Tables* tables_;
  HouseRules* house_;
  const RightsOfPeople* rights_;
  Attendance* attendance_;
  Moderation* moderation_;
  Names* names_;
  Shelf* shelf_;
  CupCycle* cup_;
  RoomCycle* rounds_;
  Pauses* pauses_;
  Starter* starter_;
  const HallShow* show_;
  const HostRole* role_;
  Connections* connections_;
  RoomOutput* output_;
  Time now_;
};

}  // namespace interlace
