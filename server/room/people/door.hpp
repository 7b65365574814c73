#pragma once

#include <string>
#include <vector>

#include "server/room/people/attendance.hpp"
#include "server/room/people/passwords.hpp"
#include "server/room/people/rights.hpp"

namespace interlace {

/// Answers a `hello`: finds out who it is from, and lets them in or says why not.
class Door {
 public:
  Door(const RoomConfig& config, const HouseRules& house, RandomSource& random, People& people,
       HostRole& role, const RightsOfPeople& rights, Attendance& attendance, RoomOutput& output);

  void advance(Time now) { now_ = now; }
  void forget_old_guesses() { passwords_.forget_old_guesses(now_); }
  /// The page's addresses, for `welcome`.
  void advertise(std::vector<std::string> urls) { urls_ = std::move(urls); }

  /// Whether someone at this address may knock at all.
  bool admits(const std::string& address) const;
  bool knows(const Hello& hello) const;
  bool is_admin(const std::string& password, const std::string& address) {
    return passwords_.is_admin(password, address, now_);
  }
  /// Whether the hello's passwords may be checked now.
  bool may_greet(const ConnectionState& connection, const Hello& hello) const;
  /// Welcomes the connection or drops it, and says which.
  bool greet(ConnectionState& connection, const Hello& hello);

 private:
  Person* holder_of_token(const Hello& hello) const;
  Person* known_by_id(const Hello& hello, const Origin& origin) const;
  std::optional<Error> refusal_of(const Hello& hello, const Origin& origin, const Person* known);
  bool is_stranger(const std::string& address);
  Person& add_person(Origin origin);
  void note_role(Person& person, const Hello& hello);

  const RoomConfig* config_;
  const HouseRules* house_;
  RandomSource* random_;
  People* people_;
  HostRole* role_;
  const RightsOfPeople* rights_;
  Attendance* attendance_;
  RoomOutput* output_;
  Passwords passwords_;
  std::vector<std::string> urls_;
  Time now_;
  Time next_word_of_strangers_ = Time::min();
};

}  // namespace interlace
