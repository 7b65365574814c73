#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/system/platform.hpp"
#include "server/net/network.hpp"

namespace interlace {

/// Tells the addresses that cannot be a stranger's from the internet: loopback, private, link-local and
/// shared ones, and those on a network that this machine is on at the time.
class LocalAddresses {
 public:
  using Interfaces = std::function<std::vector<platform::Interface>()>;

  explicit LocalAddresses(Interfaces interfaces = platform::interfaces);

  /// False for a text that is no address.
  bool contains(const std::string& address, Time now);

 private:
  Interfaces interfaces_;
  std::vector<Network> reserved_;
  std::vector<Network> own_;
  Time next_look_ = Time::min();
};

}  // namespace interlace
