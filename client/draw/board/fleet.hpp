#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

inline constexpr Duration ship_arrival_time = 600ms;
inline constexpr Duration ship_loading_time = 400ms;
inline constexpr Duration ship_sailing_time = 2s;

/// Crates that share a dock share a ship.
struct Ship {
  Columns dock;
  int dock_row = 0;
  int load = 0;  // the crates aboard
  std::optional<Time> came;
  std::optional<Time> loaded;
  std::optional<Time> sailed;

  bool awaits(const Crate& crate) const {
    return !sailed && crate.dock == dock && crate.dock_row == dock_row;
  }
  /// The crates for which its deck has room, between the bow and the cabin.
  int capacity() const;
};

/// The ships of a round. One comes for a crate, stays while a stage has more for its dock, and sails when it
/// is full or no longer needed. No rule depends on them.
class Fleet {
 public:
  void observe(const View& view, std::span<const Event> events, Time now);
  /// With one for every dock of the view, observed or not.
  std::vector<Ship> ships(const View& view) const;
  bool moving(Time now) const { return now < until_; }

 private:
  std::vector<Ship> ships_;
  std::vector<Crate> crates_;  // of the last view
  std::optional<int> tick_;
  Time until_;
};

}  // namespace interlace
