#pragma once

#include <vector>

#include "common/game/board.hpp"
#include "common/game/thing_kinds.hpp"

namespace interlace {

/// A plate or a gate: cells of the board that are solid like rock, but for a gate that is open.
struct Fixture {
  ThingKind kind = ThingKind::plate;
  int row = 0;
  int height = 1;
  Columns columns;
  int wire = 1;     // a plate or a cog opens the gates that have its wire
  int ticks = 0;    // of a plate: how long its gates stay open after it
  bool on = false;  // a plate is pressed, or a gate is open
  int until = 0;    // of a gate: the tick up to which it stays open with nobody holding it
  SeatSet by;       // who last pressed or opened it

  bool contains(Cell cell) const {
    return cell.row >= row && cell.row < row + height && columns.contains(cell.col);
  }
  bool operator==(const Fixture&) const = default;
};

std::vector<Cell> cells_of(const Fixture& fixture);

/// The further ticks for which a gate stays open, so that one player alone can get back to the crate.
inline int head_start(int crew) {
  constexpr int ticks_for_one = 12 * 60;
  return crew > 1 ? 0 : ticks_for_one;
}

}  // namespace interlace
