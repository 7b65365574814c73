#pragma once

#include <optional>

#include "server/room/people/rights.hpp"

namespace interlace {

/// Carries out what the host asks about people. Each returns why it could not, if it could not.
class Moderation {
 public:
  Moderation(People& people, Seating& seating, HostRole& role, HouseRules& house, Attendance& attendance,
             RoundCycle& rounds, RoomOutput& output);

  std::optional<Reason> handle(const Person& host, const Kick& kick);
  std::optional<Reason> handle(const Person& host, const Mute& mute);
  std::optional<Reason> handle(const Person& host, const Unban& unban);
  std::optional<Reason> handle(const Person& host, const SetLocked& set);
  std::optional<Reason> handle(const Person& host, const SetChat& set);
  std::optional<Reason> handle(const Person& host, const HandOver& hand);
  std::optional<Reason> handle(const Person& host, const AddBot& add);
  std::optional<Reason> handle(const Person& host, const SetHost& set);

 private:
  /// Null if there is none.
  Person* target(std::optional<PersonNumber> person, std::optional<Seat> seat);
  std::optional<Reason> protection_of(const Person& target, const Person& host) const;
  void ban(Person& person);

  People* people_;
  Seating* seating_;
  HostRole* role_;
  HouseRules* house_;
  Attendance* attendance_;
  RoundCycle* rounds_;
  RoomOutput* output_;
};

}  // namespace interlace
