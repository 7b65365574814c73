#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/board.hpp"

namespace interlace {

/// Keeps every column of the board to three flashes in any second, since more can bring on a seizure.
class StrobeLimit {
 public:
  /// Whether these columns may flash now, which is then counted. A minor flash leaves room for a major one.
  bool admit(Columns columns, bool minor, Time now) {
    const int first = std::max(0, columns.first);
    if (columns.last <= first) return false;
    if (std::ssize(latest_) < columns.last) latest_.resize(columns.last, {long_ago, long_ago, long_ago});
    const auto lit = std::span{latest_}.subspan(first, columns.last - first);
    // What flashes at one instant is one flash.
    const auto has_room = [&](const Flashes& it) { return it[0] == now || it[minor ? 1 : 2] < now - window; };
    if (!std::ranges::all_of(lit, has_room)) return false;
    for (Flashes& flashes : lit) {
      if (flashes[0] != now) flashes = {now, flashes[0], flashes[1]};
    }
    return true;
  }

 private:
  using Flashes = std::array<Time, 3>;  // the newest first

  static constexpr Time long_ago = Time::min();
  /// A second, and the time that a flash takes to fade.
  static constexpr Duration window = 1300ms;

  std::vector<Flashes> latest_;
};

}  // namespace interlace
