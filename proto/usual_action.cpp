#include "proto/usual_action.hpp"

#include <algorithm>
#include <charconv>

namespace interlace {
namespace {

// Each of these takes something from the front of `rest`, or fails.

bool take_token(std::string_view& rest, std::string_view token) {
  const std::string_view after_spaces = rest.substr(std::min(rest.find_first_not_of(' '), rest.size()));
  if (!after_spaces.starts_with(token)) return false;
  rest = after_spaces.substr(token.size());
  return true;
}

std::optional<std::int64_t> take_count(std::string_view& rest) {
  take_token(rest, "");
  std::int64_t count = 0;
  const auto [end, error] =
      std::from_chars(std::to_address(rest.begin()), std::to_address(rest.end()), count);
  const auto digits = end - rest.data();
  if (error != std::errc{} || rest[0] == '-' || (rest[0] == '0' && digits > 1)) return std::nullopt;
  rest.remove_prefix(digits);
  return count;
}

/// Takes nothing unless the whole member is there.
std::optional<std::int64_t> take_member(std::string_view& rest, std::string_view key) {
  std::string_view ahead = rest;
  const auto count = take_token(ahead, ",") && take_token(ahead, key) ? take_count(ahead) : std::nullopt;
  if (count) rest = ahead;
  return count;
}

std::optional<Action> take_action(std::string_view& rest) {
  if (!take_token(rest, ",") || !take_token(rest, R"("action":)") || !take_token(rest, "\""))
    return std::nullopt;
  const std::string_view word = rest.substr(0, rest.find('"'));
  rest.remove_prefix(word.size());
  return take_token(rest, "\"") ? from_keyword<Action>(word) : std::nullopt;
}

}  // namespace

std::optional<Play> read_usual_action(std::string_view line) {
  if (!take_token(line, R"({"type":)") || !take_token(line, R"("action")")) return std::nullopt;
  const auto seat = take_member(line, R"("seat":)");
  const auto action = take_action(line);
  const auto seq = take_member(line, R"("seq":)");
  const auto serial = take_member(line, R"("serial":)");
  if (!seat || *seat >= max_seats || !action || (line != "}" && line != "}\n")) return std::nullopt;
  return Play{static_cast<Seat>(*seat), *action, seq, serial};
}

}  // namespace interlace
