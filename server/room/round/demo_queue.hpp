#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/demos.hpp"

namespace interlace {

/// The demos that one round shows to everyone before its countdown.
class DemoQueue {
 public:
  /// When they will all have been shown. Nothing if this one is not to be.
  std::optional<Time> add(const std::string& name, Time now) {
    // Any more, and those who know the game would wait too long.
    constexpr std::size_t most = 2;
    if (is_shut_ || turns_.size() == most || std::ranges::count(turns_, name, &Turn::name) > 0)
      return std::nullopt;
    const Time from = turns_.empty() ? now : std::max(now, turns_.back().until);
    return turns_.emplace_back(Turn{name, from + std::chrono::seconds{demo_seconds}}).until;
  }

  /// Ends what is being shown, and takes no more.
  void shut() {
    turns_.clear();
    is_shut_ = true;
  }

  std::optional<std::string> showing(Time now) const {
    const auto turn = std::ranges::find_if(turns_, [&](const Turn& it) { return now < it.until; });
    return turn != turns_.end() ? std::optional{turn->name} : std::nullopt;
  }

 private:
  struct Turn {
    std::string name;
    Time until;
  };

  std::vector<Turn> turns_;
  bool is_shut_ = false;
};

}  // namespace interlace
