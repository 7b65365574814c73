#include "proto/wire/address.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "proto/json/json_value.hpp"

namespace interlace {

Address parse_address(std::string_view text, std::uint16_t usual_port) {
  const std::string whole = trimmed(text);
  std::string_view host = whole;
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
  if (host.empty() || host.size() > longest_name || host.find_first_of(" /[]") != std::string_view::npos ||
      printable(host) != host) {
    throw BadValue{in_quotes(whole) + " is not an address; write HOST, HOST:PORT or [IPv6]:PORT"};
  }
  const auto number = port ? parse_decimal(*port, {1, UINT16_MAX}) : usual_port;
  if (!number) throw BadValue{"the port in " + in_quotes(whole) + " must be a number from 1 to 65535"};
  return {std::string{host}, static_cast<std::uint16_t>(*number)};
}

std::string with_port(const Address& address) {
  const bool is_ipv6 = address.host.find(':') != std::string::npos;
  return fmt::format("{}:{}", is_ipv6 ? '[' + address.host + ']' : address.host, address.port);
}

std::string to_type(const Address& address) {
  return address.port == default_port ? address.host : with_port(address);
}

}  // namespace interlace
