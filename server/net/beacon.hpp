#pragma once

#include <array>

#include "server/net/asio.hpp"
#include "server/room/room.hpp"

namespace interlace {

/// Answers those who look for servers on the LAN, and would be let in. If it cannot, that is a warning.
class Beacon {
 public:
  Beacon(asio::io_context& io, const Room& room);

  void stop();

 private:
  void receive();
  void answer(std::string_view question);

  udp::socket socket_;
  const Room* room_;
  udp::endpoint sender_;
  std::array<char, 2048> buffer_{};
  RateLimit answers_{1000, 1000};
};

}  // namespace interlace
