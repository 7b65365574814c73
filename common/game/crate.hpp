#pragma once

#include <optional>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/piece.hpp"
#include "common/game/piece_set.hpp"
#include "common/game/standing.hpp"
#include "common/game/thing_kinds.hpp"

namespace interlace {

inline constexpr int max_weight = 3;
inline constexpr int ram_warning_ticks = 60;

/// A falling piece that nobody steers.
struct Crate {
  int id = 0;                   // 0 to 63; a later crate may have it again
  Piece piece;                  // its shape is one of `crate_shapes()`
  std::optional<Columns> dock;  // where it must land; nothing for a gold crate, which teams fight over
  SeatSet handlers;             // those who have pushed it
  ThingKind kind = ThingKind::crate;
  int weight = 1;
  int dock_row = 0;                // it must land in this row or lower
  int hook_ticks = 0;              // for which it hangs once it comes in
  std::optional<int> hangs_until;  // a tick
  bool winched = false;
  int cracks = 0;
  std::optional<Seat> owner;  // in the lobby's yard

  // Of a safe, as a view shows it:
  int needs = 1;            // its weight, or all the crew if that is less
  SeatSet behind;           // those who have lined up to push it with `move`
  std::optional<Cell> gap;  // where the next should stand

  // Of a cog or a ram:
  int wire = 0;
  int ticks = 0;  // for which a turn opens its gates, or from one beat to the next
  Action move = Action::right;
  int reach = 0;
  int out = 0;  // of that reach
  int beat_at = 0;

  // No view shows these.
  bool strikes = false;
  int next_at = 0;  // the first tick at which it may crack or move again

  bool operator==(const Crate&) const = default;
};

/// From the piece's leftmost cell to its rightmost.
Columns columns_of(const Piece& piece, const ShapeSet& shapes);
/// Whether a crate lies wholly in these columns.
bool is_within(const Piece& crate, Columns columns);
/// Whether the crate would be delivered if it landed in this place.
bool is_at_dock(const Crate& crate, const Piece& place);
/// The team that has most of the crate over its ground. Nothing if the border halves it.
std::optional<Team> team_under(const Piece& crate, const std::vector<TeamStanding>& teams);
/// The crate whose highest cell is in the row of `corner`, and whose leftmost is in its column.
Piece crate_at(ShapeId shape, Cell corner, int rotation = 0);
/// The reverse of `crate_at`.
Cell corner_of_crate(const Piece& crate);

}  // namespace interlace
