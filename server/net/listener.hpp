#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/wire/address.hpp"
#include "server/net/listen_config.hpp"
#include "server/net/reception.hpp"

namespace interlace {

/// Accepts connections for a server's rooms, whatever goes wrong with any one of them, and tells the rooms
/// where.
class Listener {
 public:
  /// Throws ListenError.
  Listener(asio::io_context& io, const ListenConfig& config, Rooms& rooms, Duration patience);

  const tcp::endpoint& endpoint() const { return endpoint_; }
  /// From any thread.
  std::vector<Address> join_addresses() const;
  const std::vector<std::string>& urls() const { return urls_; }
  void stop_accepting();
  void close_connections();

 private:
  ErrorCode listen(const tcp::endpoint& endpoint);
  void announce();
  void accept();
  void recover_from(ErrorCode error);
  void admit(tcp::socket socket);

  tcp::acceptor acceptor_;
  asio::steady_timer retry_;
  tcp::endpoint endpoint_;
  ListenConfig config_;
  std::optional<WebAddress> public_url_;
  std::optional<Site> site_;  // nothing if the web is off
  Reception reception_;
  std::vector<std::string> urls_;
  Time next_announcement_;
  RateLimit warnings_{1, 1};
};

}  // namespace interlace
