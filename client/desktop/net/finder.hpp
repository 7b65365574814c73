#pragma once

#include <memory>
#include <vector>

#include "client/desktop/net/server_list.hpp"

namespace interlace {

/// Asks the LAN for servers once a second, for as long as it lives.
class Finder {
 public:
  Finder();
  Finder(const Finder&) = delete;
  Finder& operator=(const Finder&) = delete;
  ~Finder();

  std::vector<FoundServer> servers() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace interlace
