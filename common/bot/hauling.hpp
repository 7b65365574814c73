#pragma once

#include <optional>

#include "common/bot/errands.hpp"

namespace interlace {

/// The next action on an errand: a step towards the crate, or the push itself. Nothing if this piece cannot
/// do it. The field is the view's, and is as it was afterwards.
std::optional<Action> haul(const View& view, Field& field, const SeatView& me, const Style& style,
                           const Errand& errand);

}  // namespace interlace
