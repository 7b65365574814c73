#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/game/piece.hpp"
#include "common/game/seat.hpp"

namespace interlace {

struct Pushed {
  Seat seat = 0;
  Action action = Action::left;
  SeatSet moved;
  bool operator==(const Pushed&) const = default;
};

struct Blocked {
  Seat seat = 0;
  Action action = Action::left;
  SeatSet by;  // empty for a wall or settled cells
  bool operator==(const Blocked&) const = default;
};

struct Locked {
  Seat seat = 0;
  std::optional<Piece> piece;  // where it settled; the protocol lets a server leave this out
  bool operator==(const Locked&) const = default;
};

struct Cleared {
  int section = 0;
  std::vector<int> rows;
  bool operator==(const Cleared&) const = default;
};

struct WentOut {
  Seat seat = 0;
  bool operator==(const WentOut&) const = default;
};

struct Revived {
  Seat seat = 0;
  bool operator==(const Revived&) const = default;
};

/// Something to animate and play. No state depends on an event having been seen.
using Event = std::variant<Pushed, Blocked, Locked, Cleared, WentOut, Revived>;

}  // namespace interlace
