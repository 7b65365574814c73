#pragma once

#include <optional>

#include "common/bot/approach.hpp"
#include "common/game/view.hpp"

namespace interlace {

bool presses(const Piece& piece, const ShapeSet& shapes, const Fixture& plate);

/// The way for the seat's piece to come to rest on the plate. It has no first action once the piece is there,
/// or while it must wait. Nothing if this piece cannot get there.
std::optional<Approach> way_to_plate(const View& view, const Field& field, const SeatView& me,
                                     const Fixture& plate, int lifts, bool drops);

}  // namespace interlace
