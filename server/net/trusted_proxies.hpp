#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace interlace {

/// The reverse proxies whose word on a client's address is taken.
class TrustedProxies {
 public:
  /// An address, "localhost", or a network as ADDRESS/BITS. False if the text is none of these.
  bool add(const std::string& text);
  /// Who is behind a request that came from `sender` with this X-Forwarded-For.
  std::string client_of(std::string sender, std::string_view forwarded_for) const;

 private:
  struct Network {
    std::array<unsigned char, 16> bytes{};  // IPv4 is in its IPv6 wrapping
    int bits = 0;
  };

  bool trusts(const std::string& address) const;

  std::vector<Network> networks_;
};

}  // namespace interlace
