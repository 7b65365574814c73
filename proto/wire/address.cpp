#include "proto/wire/address.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/bad_value.hpp"
#include "common/base/range.hpp"
#include "common/base/split.hpp"
#include "common/base/text.hpp"
#include "common/base/typed.hpp"

namespace interlace {
namespace {

/// HOST:PORT, out of a URL, a command or the end of a sentence.
std::string place_in(std::string_view text) {
  const std::string typed = plainly_typed(text);
  std::string_view rest = typed;
  for (const std::string_view lead :
       {"interlace join ", "http://", "https://", "ws://", "wss://", "tcp://"}) {
    if (folded(rest).starts_with(lead)) rest.remove_prefix(lead.size());
  }
  rest = rest.substr(0, rest.find_first_of("/?#"));
  // After a letter, a dot is part of the name.
  if (rest.size() > 1 && rest.ends_with('.') && parse_decimal(rest.substr(rest.size() - 2, 1), {0, 9}))
    rest.remove_suffix(1);

  // A phone puts a space after each stop.
  std::string place;
  for (const std::string_view word : split_at_any(rest, " ")) {
    const auto joins = [](char c) { return c == '.' || c == ',' || c == ':'; };
    if (!place.empty() && !joins(place.back()) && !joins(word.front())) place += ' ';
    place += word;
  }
  return place;
}

/// A numeric keypad may give commas, and a resolver would read 010 as 8.
std::string with_plain_ipv4(std::string_view host) {
  const auto parts = split_at_any(host, ".,");
  std::string plain;
  for (const std::string_view part : parts) {
    const auto number = parse_decimal(part, {0, 255});
    if (!number || parts.size() != 4) return std::string{host};
    plain += (plain.empty() ? "" : ".") + std::to_string(*number);
  }
  return plain;
}

}  // namespace

Address parse_address(std::string_view text, std::uint16_t usual_port) {
  const std::string whole = trimmed(text);
  const std::string place = place_in(text);
  std::string_view host = place;
  std::optional<std::string_view> port;
  const auto split_at = [&](std::size_t colon) {
    port = host.substr(colon + 1);
    host = host.substr(0, colon);
  };
  if (host.starts_with('[')) {
    if (const auto end = host.find("]:"); end != std::string_view::npos) split_at(end + 1);
    host = host.ends_with(']') ? host.substr(1, host.size() - 2) : "";
  } else if (std::ranges::count(host, ':') == 1) {
    split_at(host.find(':'));
  }
  constexpr std::size_t longest_name = 253;
  if (host.empty() || host.size() > longest_name || host.find_first_of(" @[]") != std::string_view::npos ||
      printable(host) != host) {
    throw BadValue{in_quotes(whole) + " is not an address; write HOST, HOST:PORT or [IPv6]:PORT"};
  }
  const auto number = port ? parse_decimal(*port, {1, UINT16_MAX}) : usual_port;
  if (!number) throw BadValue{"the port in " + in_quotes(whole) + " must be a number from 1 to 65535"};
  return {with_plain_ipv4(host), static_cast<std::uint16_t>(*number)};
}

std::string with_port(const Address& address) {
  const bool is_ipv6 = address.host.find(':') != std::string::npos;
  return fmt::format("{}:{}", is_ipv6 ? '[' + address.host + ']' : address.host, address.port);
}

std::string to_type(const Address& address) {
  return address.port == default_port ? address.host : with_port(address);
}

}  // namespace interlace
