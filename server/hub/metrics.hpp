#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "common/base/time.hpp"

namespace interlace {

/// How much a server holds at one moment.
struct Occupancy {
  int rooms = 0;
  int tables = 0;
  int players = 0;
  int connections = 0;
};

/// What a server counts for whoever runs it.
class Metrics {
 public:
  /// So many actions came in one read, and were answered within this time.
  void note_actions(int count, Duration taken);
  /// The cause is an error's code, or `stalled`.
  void note_drop(const std::string& cause) { ++drops_[cause]; }
  void note_failed_save() { ++failed_saves_; }

  /// In Prometheus's text format.
  std::string text(const Occupancy& now) const;

 private:
  static constexpr auto bounds =
      std::to_array<Duration>({50us, 100us, 250us, 500us, 1ms, 2500us, 10ms, 100ms});

  std::array<std::int64_t, bounds.size() + 1> actions_{};  // up to each bound, and beyond the last
  Duration answer_time_{};
  std::map<std::string, std::int64_t> drops_{{"stalled", 0}, {"timeout", 0}};
  std::int64_t failed_saves_ = 0;
};

}  // namespace interlace
