#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/model/machine.hpp"

namespace interlace {

/// The servers that have answered lately, each once, by name.
class ServerList {
 public:
  /// Ignores what is not a good answer.
  void hear(std::string_view datagram, const std::string& sender, Time asked, Time now);
  void forget_silent(Time now);
  const std::vector<FoundServer>& servers() const { return servers_; }

 private:
  std::vector<FoundServer> servers_;
};

}  // namespace interlace
