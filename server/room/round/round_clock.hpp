#pragma once

#include <cstdint>
#include <optional>

#include "common/base/time.hpp"
#include "common/game/rules.hpp"

namespace interlace {

/// Says when ticks are due. It counts from its start, so it does not drift.
class RoundClock {
 public:
  void start(Time at) {
    origin_ = at;
    ticks_ = 0;
  }
  void stop() { origin_.reset(); }

  bool started() const { return origin_.has_value(); }
  bool running(Time now) const { return origin_ && now >= *origin_; }
  bool has_run(Time now) const { return origin_ && now > *origin_; }

  /// Whole seconds before it runs.
  int countdown(Time now) const {
    if (!origin_ || now >= *origin_) return 0;
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*origin_ - now).count());
  }

  /// When the countdown changes, or else the tick after so many idle ones is due.
  std::optional<Time> next_change(Time now, int idle_ticks = 0) const {
    if (!origin_) return std::nullopt;
    if (now < *origin_) return *origin_ - std::chrono::seconds{countdown(now) - 1};
    return *origin_ + Duration{1s} * (ticks_ + idle_ticks + 1) / ticks_per_second;
  }

  bool take_tick(Time now) {
    if (!running(now) || next_change(now) > now) return false;
    ++ticks_;
    return true;
  }

 private:
  std::optional<Time> origin_;
  std::int64_t ticks_ = 0;
};

}  // namespace interlace
