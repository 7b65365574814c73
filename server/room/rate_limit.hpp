#pragma once

#include <algorithm>

#include "common/base/time.hpp"

namespace interlace {

/// Allows `per_second` on average, and `burst` at once.
class RateLimit {
 public:
  RateLimit(int per_second, int burst) : cost_(Duration{1s} / per_second), credit_(cost_ * burst) {}

  /// Spends one, if there is one.
  bool allow(Time now) {
    if (std::max(paid_until_, now) + cost_ > now + credit_) return false;
    spend(1, now);
    return true;
  }

  /// Spends whatever there is, and says how long the debt takes to pay.
  Duration spend(std::int64_t amount, Time now) {
    paid_until_ = std::max(paid_until_, now) + cost_ * amount;
    return std::max(Duration::zero(), paid_until_ - now - credit_);
  }

  /// It is as good as a new one.
  bool is_rested(Time now) const { return paid_until_ <= now; }

 private:
  Duration cost_;
  Duration credit_;
  Time paid_until_ = Time::min();
};

}  // namespace interlace
