#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "proto/wire/messages.hpp"
#include "server/room/room_config.hpp"

namespace interlace {

/// Checks passwords, and slows down those who guess.
class Passwords {
 public:
  explicit Passwords(const RoomConfig& config);

  /// Whether the hello's passwords may be checked now. An address that keeps guessing gets a turn a second.
  bool may_check(const Hello& hello, bool has_token, const std::string& address, Time now) const;
  /// What is wrong with the hello's passwords, if anything.
  std::optional<Error> check(const Hello& hello, bool has_token, const std::string& address, Time now);
  /// Whether this is the admin password, and the address has had its turn.
  bool is_admin(const std::string& guess, const std::string& address, Time now);
  void forget_old_guesses(Time now);

 private:
  bool needs_password(bool has_token) const { return !password_.empty() && !has_token; }
  std::optional<Error> fault_of(const Hello& hello, bool has_token) const;

  std::string password_;
  std::string admin_password_;
  std::map<std::string, Guesser>* guessers_;
};

}  // namespace interlace
