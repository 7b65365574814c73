#include "client/draw/board/guidance.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>

#include "common/game/things/thing.hpp"

namespace interlace {

Piece landing_of(const Crate& crate, const Board& board) {
  const auto fits = [&](const Piece& piece) {
    return std::ranges::all_of(cells_of(piece, crate_shapes()), [&](Cell at) { return board.is_free(at); });
  };
  Piece piece = crate.piece;
  while (fits(moved(piece, Action::down))) ++piece.row;
  return piece;
}

bool would_be_delivered(const Crate& crate, const Board& board) {
  return crate.dock && is_within(crate.piece, *crate.dock) && is_at_dock(crate, landing_of(crate, board));
}

CrateSet guided_crates(const View& view, SeatSet seats) {
  const auto is_loose = [](const Crate& it) { return !thing_of(it.kind).is_pinned(); };
  if (seats.empty() && !view.is_yard && std::ranges::count_if(view.crates, is_loose) == 1)
    return {std::ranges::find_if(view.crates, is_loose)->id};
  CrateSet guided;
  for (const Seat seat : seats) {
    const SeatView* player = view.find(seat);
    if (player == nullptr || player->state == SeatState::benched) continue;
    const Piece own = player->piece ? *player->piece : Piece{.col = view.lane(seat).first};
    std::optional<int> nearest;
    int least = std::numeric_limits<int>::max();
    for (const Crate& crate : view.crates) {
      const int distance =
          crate.owner ? 0 : std::abs(crate.piece.col - own.col) + std::abs(crate.piece.row - own.row) + 1;
      if (!is_loose(crate) || crate.owner.value_or(seat) != seat || distance >= least) continue;
      least = distance;
      nearest = crate.id;
    }
    if (nearest) guided.insert(*nearest);
  }
  return guided;
}

bool needs_letters(const View& view) {
  const auto first = std::ranges::find_if(view.crates, [](const Crate& it) { return it.dock.has_value(); });
  return !view.is_yard && std::any_of(first, view.crates.end(),
                                      [&](const Crate& it) { return it.dock && it.dock != first->dock; });
}

}  // namespace interlace
