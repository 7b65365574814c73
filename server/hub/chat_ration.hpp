#pragma once

#include <iterator>
#include <string_view>

#include "proto/wire/messages.hpp"
#include "server/room/rate_limit.hpp"

namespace interlace {

/// Keeps a flood of chat from queueing ahead of a client's own moves. Bytes that have reached its machine
/// cannot be overtaken, and the server cannot see how many wait there, so it must not send them at all.
/// The ration is more than a person reads, and holds only for a client that is playing or has fallen behind.
class ChatRation {
 public:
  void impose(Time now) { until_ = now + 30s; }

  bool admits(const Chat& chat, std::string_view line, Time now) {
    if (chat.reason || now >= until_) return true;
    // Each has its own, so that spectators cannot drown the players out.
    RateLimit& bytes = chat.seat ? from_players_ : from_spectators_;
    if (bytes.spend(0, now) > Duration::zero()) return false;
    bytes.spend(std::ssize(line), now);
    return true;
  }

 private:
  Time until_ = Time::min();
  RateLimit from_players_{1000, 8000};
  RateLimit from_spectators_{1000, 4000};
};

}  // namespace interlace
