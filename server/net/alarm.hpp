#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "common/system/platform.hpp"
#include "server/net/asio.hpp"

namespace interlace {

/// Wakes its owner at a time, unless it has been destroyed by then.
class Alarm {
 public:
  Alarm(asio::io_context& io, std::function<void()> ring) : timer_(io), ring_(std::move(ring)) {}

  /// An earlier time is left as it is: waking early costs less than setting the timer after every action.
  void set(std::optional<Time> wake) {
    if (!wake && std::exchange(*due_, Time::max()) != Time::max()) timer_.cancel();
    if (!wake || *due_ <= *wake) return;
    *due_ = *wake;
    auto ring = [this, alive = std::weak_ptr{due_}](ErrorCode cancelled = {}) {
      if (cancelled || alive.expired()) return;
      *due_ = Time::max();
      ring_();
    };
    const Duration wait = *wake - platform::now();
    // It still queues behind the sockets that are ready, and saves setting the system's timer.
    if (wait <= Duration::zero()) {
      asio::post(timer_.get_executor(), std::move(ring));
      return;
    }
    timer_.expires_after(wait);
    timer_.async_wait(std::move(ring));
  }

 private:
  asio::steady_timer timer_;
  std::function<void()> ring_;
  std::shared_ptr<Time> due_ = std::make_shared<Time>(Time::max());
};

}  // namespace interlace
