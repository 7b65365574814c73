#pragma once

#include <thread>

#include "common/base/time.hpp"

namespace interlace::test {

/// How long a test waits for what must happen. Only a test that fails waits it out.
inline constexpr Duration patience = 60s;

/// Asks until the condition holds. False if it still does not at the deadline.
template <class Condition>
[[nodiscard]] bool eventually(const Condition& holds, Duration deadline = patience) {
  const Time end = std::chrono::steady_clock::now() + deadline;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(2ms);
  }
  return true;
}

}  // namespace interlace::test
