#include "server/room/people/passwords.hpp"

#include "common/base/typed.hpp"
#include "proto/wire/reasons.hpp"

namespace interlace {
namespace {

constexpr std::size_t free_guesses = 5;
constexpr Duration guess_memory = 1min;

/// Takes a time that depends on the guess's length alone. The secret is not empty.
bool equal_in_secret(std::string_view guess, std::string_view secret) {
  // Volatile, so that the compiler cannot stop at the first difference.
  volatile std::size_t difference = guess.size() ^ secret.size();
  for (std::size_t i = 0; i < guess.size(); ++i) {
    difference = difference | static_cast<unsigned char>(guess[i] ^ secret[i % secret.size()]);
  }
  return difference == 0;
}

/// Editors, phones, input methods and pasting all change a password in ways that are hard to see.
bool matches(std::string_view guess, std::string_view secret) {
  const std::string plain = plainly_typed(secret);
  return plain.empty() ? equal_in_secret(guess, secret) : equal_in_secret(plainly_typed(guess), plain);
}

}  // namespace

Passwords::Passwords(const RoomConfig& config)
    : password_(config.password),
      admin_password_(config.admin_password),
      guessers_(&config.counts->guessers) {}

bool Passwords::is_admin(const std::string& guess, const std::string& address, Time now) {
  const Hello hello{.admin = guess};
  return may_check(hello, true, address, now) && !check(hello, true, address, now);
}

bool Passwords::may_check(const Hello& hello, bool has_token, const std::string& address, Time now) const {
  const auto found = guessers_->find(address);
  if (found == guessers_->end() || (!needs_password(has_token) && !hello.admin)) return true;
  const Guesser& guesser = found->second;
  return guesser.failures.size() < free_guesses || now - guesser.failures.front() >= guess_memory ||
         now - guesser.last_check >= 1s;
}

std::optional<Error> Passwords::check(const Hello& hello, bool has_token, const std::string& address,
                                      Time now) {
  if (!needs_password(has_token) && !hello.admin) return std::nullopt;
  auto fault = fault_of(hello, has_token);
  if (fault || guessers_->contains(address)) (*guessers_)[address].last_check = now;
  if (fault) {
    std::deque<Time>& failures = (*guessers_)[address].failures;
    failures.push_back(now);
    if (failures.size() > free_guesses) failures.pop_front();
  }
  return fault;
}

std::optional<Error> Passwords::fault_of(const Hello& hello, bool has_token) const {
  if (needs_password(has_token)) {
    if (!hello.password) return error_for("no_password");
    if (!matches(*hello.password, password_)) return error_for("wrong_password");
  }
  if (hello.admin) {
    if (admin_password_.empty()) return error_for("no_admin");
    if (!matches(*hello.admin, admin_password_)) return error_for("wrong_admin");
  }
  return std::nullopt;
}

void Passwords::forget_old_guesses(Time now) {
  std::erase_if(*guessers_,
                [&](const auto& entry) { return now - entry.second.failures.back() >= guess_memory; });
}

}  // namespace interlace
