#include "server/net/local_addresses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

/// Short, since the machine may join a network at any time. It only keeps a flood from asking the system.
constexpr Duration memory_of_networks = 100ms;

std::optional<Network> network_of(const platform::Interface& found) {
  // No LAN is this large. It is a tunnel that claims the internet.
  const int fewest_bits = found.address.find(':') == std::string::npos ? 8 : 32;
  if (found.prefix_bits < fewest_bits) return Network::parse(found.address);
  return Network::parse(fmt::format("{}/{}", found.address, found.prefix_bits));
}

}  // namespace

LocalAddresses::LocalAddresses(Interfaces interfaces) : interfaces_(std::move(interfaces)) {
  for (const char* text : {"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16",
                           "100.64.0.0/10", "::1", "fc00::/7", "fe80::/10"}) {
    if (const auto network = Network::parse(text)) reserved_.push_back(*network);
  }
}

bool LocalAddresses::contains(const std::string& address, Time now) {
  const auto asked = Network::parse(address);
  if (!asked) return false;
  const auto holds_it = [&](const Network& network) { return network.contains(*asked); };
  if (std::ranges::any_of(reserved_, holds_it)) return true;
  if (now >= next_look_) {
    next_look_ = now + memory_of_networks;
    own_.clear();
    for (const platform::Interface& found : interfaces_()) {
      if (const auto network = network_of(found)) own_.push_back(*network);
    }
  }
  return std::ranges::any_of(own_, holds_it);
}

}  // namespace interlace
