#pragma once

#include <chrono>
#include <optional>

namespace interlace {

// Time is always an argument. Only the edges of the programs read a clock, so a test can pretend.

using Duration = std::chrono::nanoseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

using namespace std::chrono_literals;

inline std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
  return a && (!b || *a < *b) ? a : b;
}

inline float seconds_of(Duration duration) {
  return std::chrono::duration<float>(duration).count();
}

}  // namespace interlace
