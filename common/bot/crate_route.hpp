#pragma once

#include <map>
#include <optional>

#include "common/game/field.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The settled cells as they will be once every gate is open.
Board with_gates_open(const View& view);

/// Whether the crate would be delivered if it were left to fall on this board.
bool is_home(const Crate& crate, const Piece& place, const Board& board);

struct Pusher {
  int action_gap = 1;  // in ticks
  int lifts = 0;
  std::map<Action, int>
      ways;  // for each move that it could make the crate do: the actions that it takes first
};

/// How the quickest way to a crate's dock begins, round the settled cells of this board and allowing for the
/// fall. `down` means that the crate must sink first. Nothing if there is no way.
std::optional<Action> first_push(const View& view, const Board& board, const Crate& crate,
                                 const Pusher& pusher);

}  // namespace interlace
