#include "common/game/things/safe.hpp"

#include <algorithm>

#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

void gather_behind(const Field& field, PieceId id, Action back, PieceSet among, PieceSet& found) {
  for (const Cell cell : field.cells(moved(field.piece(id), back))) {
    for (const PieceId other : field.covering(cell)) {
      if (!among.contains(other) || found.contains(other)) continue;
      found.insert(other);
      gather_behind(field, other, back, among, found);
    }
  }
}

}  // namespace

PieceSet pieces_behind(const Field& field, PieceId id, Action move, PieceSet among) {
  PieceSet found;
  gather_behind(field, id, opposite_of(move), among.without(id), found);
  return found;
}

void show_line_up(const Field& field, Crate& safe) {
  safe.behind = {};
  safe.gap.reset();
  const Columns covered = columns_of(safe.piece, crate_shapes());
  for (const Action move : {Action::left, Action::right}) {
    const int step = move == Action::left ? -1 : 1;
    if (safe.dock && (step < 0 ? covered.last <= safe.dock->last : covered.first >= safe.dock->first))
      continue;
    const SeatSet behind = pieces_behind(field, crate_piece(safe.id), move, field.pieces()).seats;
    if (behind.size() <= safe.behind.size()) continue;
    safe.behind = behind;
    safe.move = move;
    Cell rear = *field.cells(safe.piece).begin();
    for (const Seat seat : behind) {
      for (const Cell cell : field.cells(field.piece(seat)))
        rear = cell.col * step <= rear.col * step ? cell : rear;
    }
    safe.gap = Cell{rear.row, std::clamp(rear.col - step, 0, field.board().width() - 1)};
  }
}

/// Its weight is all that sets it apart, and the game asks that of every crate.
const Thing& safe_thing() {
  return crate_thing();
}

}  // namespace interlace
