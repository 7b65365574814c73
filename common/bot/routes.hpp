#pragma once

#include <optional>
#include <vector>

#include "common/game/field.hpp"

namespace interlace {

/// A way to bring a piece above a place to land.
struct Route {
  Piece piece;                  // at the end of the way, before it is dropped
  std::optional<Action> first;  // nothing if it is there already
  int actions = 0;
  int shoves = 0;
};

struct Travel {
  int action_gap = 1;   // ticks from one action to the next
  int ticks_a_row = 1;  // of gravity
  bool may_shove = false;
};

/// The shortest way by turns and shifts to each column and rotation within reach, allowing for the fall
/// meanwhile. `start` stands for the seat's piece, and must fit.
std::vector<Route> routes_from(const Field& field, Seat seat, const Piece& start, const Travel& travel);

}  // namespace interlace
