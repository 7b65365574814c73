#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "proto/wire/messages.hpp"
#include "server/net/trusted_proxies.hpp"

namespace interlace {

struct ListenConfig {
  std::string bind;  // empty for every interface
  std::uint16_t port = default_port;
  bool discovery = true;
  bool web = true;
  std::string public_url;  // as parse_public_url takes it; empty for none
  TrustedProxies proxies;
};

/// The message says why the server cannot listen, and what to try.
class ListenError : public std::runtime_error {
 public:
  ListenError(const std::string& message, bool port_in_use)
      : std::runtime_error(message), port_in_use_(port_in_use) {}
  bool port_in_use() const { return port_in_use_; }

 private:
  bool port_in_use_;
};

/// Whether `bind` may hold this: an IPv4 or IPv6 address, or "localhost".
bool is_bind_address(const std::string& text);

}  // namespace interlace
