#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "common/game/piece.hpp"
#include "common/game/piece_set.hpp"
#include "common/game/standing.hpp"

namespace interlace {

struct Pushed {
  Seat seat = 0;
  Action action = Action::left;
  SeatSet moved;
  CrateSet crates;  // moved as well
  bool operator==(const Pushed&) const = default;
};

struct Blocked {
  Seat seat = 0;
  Action action = Action::left;
  SeatSet by;  // this and `crates` are empty for a wall or settled cells
  CrateSet crates;
  bool operator==(const Blocked&) const = default;
};

struct Locked {
  Seat seat = 0;
  std::optional<Piece> piece;  // where it settled; the protocol lets a server leave this out
  bool sank = false;           // and left no cells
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

struct CrateCame {
  int crate = 0;
  bool operator==(const CrateCame&) const = default;
};

/// A crate has landed in its dock or on a team's ground, and is gone.
struct Delivered {
  int crate = 0;
  Piece piece;
  SeatSet by;  // those who share the points
  std::int64_t points = 0;
  std::optional<Team> team;
  bool operator==(const Delivered&) const = default;
};

/// A crate has missed its dock, come down on the border, or found no room.
struct CrateLost {
  int crate = 0;
  Piece piece;
  bool broken = false;
  bool operator==(const CrateLost&) const = default;
};

struct LifeWon {
  int lives = 0;  // now
  bool operator==(const LifeWon&) const = default;
};

struct StarEarned {
  int stars = 0;  // now
  bool operator==(const StarEarned&) const = default;
};

/// Follows the seat's WentOut.
struct KnockedOut {
  Seat seat = 0;
  Columns lane;             // where its tower stood
  std::int64_t points = 0;  // that it lost
  bool operator==(const KnockedOut&) const = default;
};

/// The seat has pushed a rival's piece off rows that it would have cleared.
struct Stole {
  Seat seat = 0;
  Seat from = 0;
  bool operator==(const Stole&) const = default;
};

/// The seat has pushed a friend's piece to where it will clear rows.
struct Assisted {
  Seat seat = 0;
  Seat to = 0;
  bool operator==(const Assisted&) const = default;
};

struct LanesMoved {
  bool operator==(const LanesMoved&) const = default;
};

struct SuddenDeath {
  bool operator==(const SuddenDeath&) const = default;
};

/// Follows the seat's Blocked, if too few were behind a safe.
struct Strained {
  Seat seat = 0;
  Action action = Action::left;
  int crate = 0;
  int pushers = 0;
  int needs = 0;

  bool operator==(const Strained&) const = default;
};

struct Unhooked {
  int crate = 0;

  bool operator==(const Unhooked&) const = default;
};

struct Winched {
  int crate = 0;

  bool operator==(const Winched&) const = default;
};

struct Cracked {
  int crate = 0;
  int cracks = 0;  // now

  bool operator==(const Cracked&) const = default;
};

struct Blasted {
  int crate = 0;
  Piece piece;
  int cells = 0;
  SeatSet by;

  bool operator==(const Blasted&) const = default;
};

struct GateSwung {
  int fixture = 0;
  bool open = false;

  bool operator==(const GateSwung&) const = default;
};

struct RamWarned {
  int crate = 0;

  bool operator==(const RamWarned&) const = default;
};

/// A ram has met something.
struct Rammed {
  int crate = 0;
  Action action = Action::left;
  SeatSet moved;
  CrateSet crates;
  bool refused = false;  // then those are what was in its way

  bool operator==(const Rammed&) const = default;
};

/// Something to animate and play. No state depends on an event having been seen.
using Event =
    std::variant<Pushed, Blocked, Locked, Cleared, WentOut, Revived, CrateCame, Delivered, CrateLost, LifeWon,
                 StarEarned, KnockedOut, Stole, Assisted, LanesMoved, SuddenDeath, Strained, Unhooked,
                 Winched, Cracked, Blasted, GateSwung, RamWarned, Rammed>;

}  // namespace interlace
