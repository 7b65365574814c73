#include "client/model/move.hpp"

#include "common/game/game.hpp"

namespace interlace {

int steps_of_slide(const View& view, Seat seat, Action action) {
  constexpr int longest_slide = 64;
  if (!view.knows_rules) return 1;
  const Game game{view};
  const Field& field = game.field();
  if (!field.falling().contains(seat)) return 1;
  Piece piece = field.piece(seat);
  if (action == Action::down && field.grounded(piece)) return 0;
  int steps = 0;
  for (; steps < longest_slide && field.has_room(seat, moved(piece, action)); ++steps)
    piece = moved(piece, action);
  return std::max(steps, 1);
}

}  // namespace interlace
