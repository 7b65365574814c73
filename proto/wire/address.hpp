#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/wire/messages.hpp"

namespace interlace {

/// Where a server is: an IPv4 or IPv6 address, or a name.
struct Address {
  std::string host;
  std::uint16_t port = default_port;

  bool operator==(const Address&) const = default;
};

/// Reads HOST, HOST:PORT, a bare IPv6 address, or [IPv6]:PORT, as typed or pasted, or out of a URL. Throws
/// BadValue.
Address parse_address(std::string_view text, std::uint16_t usual_port = default_port);

/// HOST:PORT, with IPv6 in brackets.
std::string with_port(const Address& address);
/// What a person must type: the port is left out if it is the usual one.
std::string to_type(const Address& address);

}  // namespace interlace
