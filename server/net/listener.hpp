#pragma once

#include <memory>
#include <vector>

#include "server/net/connection.hpp"
#include "server/net/listen_config.hpp"

namespace interlace {

/// Accepts connections for a hub, whatever goes wrong with any one of them.
class Listener {
 public:
  /// Throws ListenError.
  Listener(asio::io_context& io, const ListenConfig& config, Hub& hub, Duration patience);

  const tcp::endpoint& endpoint() const { return endpoint_; }
  void stop_accepting();
  void close_connections();

 private:
  ErrorCode listen(const tcp::endpoint& endpoint);
  void accept();
  void accept_later();

  tcp::acceptor acceptor_;
  asio::steady_timer retry_;
  tcp::endpoint endpoint_;
  Hub* hub_;
  Duration patience_;
  std::vector<std::weak_ptr<Connection>> connections_;
  RateLimit warnings_{1, 1};
};

}  // namespace interlace
