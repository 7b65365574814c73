#pragma once

#include <optional>

#include "common/game/field.hpp"

namespace interlace {

/// The first place to which a refused turn can be kicked. Kicks never push.
std::optional<Piece> kicked(const Field& field, Seat seat, Action turn, bool may_lift);

}  // namespace interlace
