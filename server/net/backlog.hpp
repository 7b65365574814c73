#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "server/net/asio.hpp"

namespace interlace {

/// Work that can wait a moment: news of others, and the requests of those who send faster than a person can.
/// A little is done at a time, and in between every other request that has come is answered, so that no room
/// waits for a loud neighbour.
class Backlog {
 public:
  using Executor = tcp::socket::executor_type;

  void add(std::function<void()> work, const Executor& executor) {
    waiting_.push_back(std::move(work));
    if (!std::exchange(has_turn_coming_, true)) await_turn(executor);
  }

 private:
  static constexpr std::size_t fewest_in_a_turn = 2;
  /// A long backlog is worked off faster, or a crowd's requests would starve it.
  static constexpr std::size_t waiting_for_one_more = 32;

  void await_turn(const Executor& executor) {
    asio::post(executor, [this, executor] {
      const std::size_t most = fewest_in_a_turn + (waiting_.size() / waiting_for_one_more);
      for (std::size_t done = 0; done < most && !waiting_.empty(); ++done) {
        const auto work = std::move(waiting_.front());
        waiting_.pop_front();
        work();
      }
      has_turn_coming_ = !waiting_.empty();
      if (has_turn_coming_) await_turn(executor);
    });
  }

  std::deque<std::function<void()>> waiting_;
  bool has_turn_coming_ = false;
};

}  // namespace interlace
