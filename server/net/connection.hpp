#pragma once

#include <array>
#include <memory>

#include "server/hub/json_peer.hpp"
#include "server/net/asio.hpp"

namespace interlace {

/// A client's socket. It moves bytes to and from a JsonPeer, and lives as long as an operation is pending.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  /// `patience` is how long the client may take no byte.
  Connection(tcp::socket socket, Hub& hub, Duration patience);

  void start();
  void close();

 private:
  void read();
  void read_after(Duration pause);
  void write();
  void wait_until_writable();
  void linger();

  tcp::socket socket_;
  asio::steady_timer read_timer_;
  asio::steady_timer deadline_;
  JsonPeer peer_;
  Duration patience_;
  // Small, so that one client's turn is short however many lines it has sent.
  std::array<char, 1024> buffer_{};
  bool blocked_ = false;
  bool awaiting_writable_ = false;
  bool read_held_ = false;
  bool lingering_ = false;
  bool closed_ = false;
};

}  // namespace interlace
