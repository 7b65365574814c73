#pragma once

#include <optional>

#include "common/bot/approach.hpp"
#include "common/bot/errands.hpp"

namespace interlace {

/// The next action on an errand: a step towards the crate, the push itself, or none if the bot must wait for
/// a friend or a gate. Nothing if this piece cannot do it. The field is the view's, and is as it was
/// afterwards.
std::optional<Approach> haul(const View& view, Field& field, const SeatView& me, const Style& style,
                             const Errand& errand);

}  // namespace interlace
