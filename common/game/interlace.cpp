#include "common/game/interlace.hpp"

#include <algorithm>

namespace interlace {
namespace {

// A failure does not stop the visit, so that the group of a refused push is the same in any order.
void gather(const Field& field, PieceId id, Action move, Attempt& attempt) {
  attempt.group.insert(id);
  const Piece target = moved(field.piece(id), move);
  if (!field.fits(target)) {
    attempt.succeeds = false;
    return;
  }
  for (const PieceId other : field.covering(target)) {
    if (!attempt.group.contains(other)) gather(field, other, move, attempt);
  }
}

bool targets_collide(const Field& field, PieceSet group, Action move) {
  // Pieces that shift together stay apart. Only turns, each in its own box, can meet.
  if (group.size() == 1 || (move != Action::cw && move != Action::ccw)) return false;
  std::vector<Cell> taken;
  for (const PieceId id : group) {
    for (const Cell cell : field.cells(moved(field.piece(id), move))) taken.push_back(cell);
  }
  std::ranges::sort(taken);
  return std::ranges::adjacent_find(taken) != taken.end();
}

}  // namespace

Attempt interlace(const Field& field, PieceId id, Action move) {
  Attempt attempt;
  gather(field, id, move, attempt);
  attempt.succeeds = attempt.succeeds && !targets_collide(field, attempt.group, move);
  return attempt;
}

}  // namespace interlace
