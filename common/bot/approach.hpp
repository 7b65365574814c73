#pragma once

#include <optional>
#include <span>

#include "common/game/field.hpp"

namespace interlace {

struct Approach {
  std::optional<Action> first;  // nothing if it is there already
  int actions = 0;
};

/// The shortest way for the seat's piece to one of these places, round settled cells and other pieces, and
/// never more than `lifts` rows above where it is. Gravity is left out, since it moves all pieces alike.
/// Nothing if no way is found soon.
std::optional<Approach> approach(const Field& field, Seat seat, std::span<const Piece> places, int lifts);

}  // namespace interlace
