#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/net/network.hpp"

namespace interlace {

/// The reverse proxies whose word on a guest's address is taken.
class TrustedProxies {
 public:
  /// An address, "localhost", or a network as ADDRESS/BITS. False if the text is none of these.
  bool add(const std::string& text);
  bool trusts(const std::string& address) const;
  /// Who is behind a request that came from `sender` with this X-Forwarded-For. It is "unknown" if a trusted
  /// proxy gave something else than an address, so that the guest does not pass for the proxy itself.
  std::string guest_behind(std::string sender, std::string_view forwarded_for) const;

 private:
  std::vector<Network> networks_;
};

}  // namespace interlace
