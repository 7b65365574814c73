#pragma once

#include <optional>

#include "server/room/people/rights.hpp"

namespace interlace {

/// Carries out what the host asks about people. Each returns why it could not, if it could not.
class Moderation {
 public:
  Moderation(People& people, Tables& tables, Names& names, HostRole& role, HouseRules& house,
             Attendance& attendance, RoomOutput& output);

  std::optional<Reason> handle(const Person& host, const Kick& kick);
  std::optional<Reason> handle(const Person& host, const Mute& mute);
  std::optional<Reason> handle(const Person& host, const Unban& unban);
  std::optional<Reason> handle(const Person& host, const SetLocked& set);
  std::optional<Reason> handle(const Person& host, const SetChat& set);
  std::optional<Reason> handle(const Person& host, const HandOver& hand);
  std::optional<Reason> handle(const Person& host, const AddBot& add);
  std::optional<Reason> handle(const Person& host, const SetHost& set);
  std::optional<Reason> handle(const Person& host, const Approve& approval);
  std::optional<Reason> handle(const Person& host, const SetListed& set);
  std::optional<Reason> handle(const Person& host, const SetAutoNext& set);

  /// Whose seat a request means: that of the person, if it names one, or else the sender's.
  Table& table_meant(const Person& sender, std::optional<PersonNumber> person);

 private:
  /// Null if there is none.
  Person* target(const Person& host, std::optional<PersonNumber> person, std::optional<Seat> seat);
  std::optional<Reason> protection_of(const Person& target, const Person& host) const;
  void ban(Person& person);

  People* people_;
  Tables* tables_;
  Names* names_;
  HostRole* role_;
  HouseRules* house_;
  Attendance* attendance_;
  RoomOutput* output_;
};

}  // namespace interlace
