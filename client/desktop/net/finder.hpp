#pragma once

#include <memory>
#include <vector>

#include "client/desktop/net/server_list.hpp"

namespace interlace {

/// Asks the LAN for servers once a second, for as long as it lives.
class Finder final : public ServerSearch {
 public:
  Finder();
  ~Finder() override;

  std::vector<FoundServer> servers() const override;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace interlace
