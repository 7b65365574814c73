#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "common/base/time.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// Passwords and bans.
class Admission {
 public:
  Admission(std::string password, std::string admin_password);

  void ban(const std::string& address) { banned_.insert(address); }
  bool is_banned(const std::string& address) const { return banned_.contains(address); }

  /// Whether the hello's passwords may be checked now. An address that keeps guessing gets a turn a second.
  bool may_check(const Hello& hello, const std::string& address, Time now) const;
  /// What is wrong with the hello's passwords, if anything.
  std::optional<std::string> check(const Hello& hello, const std::string& address, Time now);
  void forget_old_guesses(Time now);

 private:
  struct Guesser {
    std::deque<Time> failures;  // the latest few
    Time last_check;
  };

  bool needs_password(const Hello& hello) const { return !password_.empty() && !hello.resume; }
  std::optional<std::string> fault_of(const Hello& hello) const;

  std::string password_;
  std::string admin_password_;
  std::set<std::string> banned_;
  std::map<std::string, Guesser> guessers_;
};

}  // namespace interlace
