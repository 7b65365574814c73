#pragma once

#include <optional>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/piece.hpp"
#include "common/game/piece_set.hpp"
#include "common/game/standing.hpp"

namespace interlace {

/// A falling piece that nobody steers.
struct Crate {
  int id = 0;                   // 0 to 63; a later crate may have it again
  Piece piece;                  // its shape is one of `crate_shapes()`
  std::optional<Columns> dock;  // where it must land; nothing for a gold crate, which teams fight over
  SeatSet handlers;             // those who have pushed it

  bool operator==(const Crate&) const = default;
};

/// From the piece's leftmost cell to its rightmost.
Columns columns_of(const Piece& piece, const ShapeSet& shapes);
/// Whether a crate lies wholly in these columns.
bool is_within(const Piece& crate, Columns columns);
/// The team that has most of the crate over its ground. Nothing if the border halves it.
std::optional<Team> team_under(const Piece& crate, const std::vector<TeamStanding>& teams);
/// The crate whose highest cell is in the row of `corner`, and whose leftmost is in its column.
Piece crate_at(ShapeId shape, Cell corner, int rotation = 0);
/// The reverse of `crate_at`.
Cell corner_of_crate(const Piece& crate);

}  // namespace interlace
