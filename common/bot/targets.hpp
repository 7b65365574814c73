#pragma once

#include <optional>

#include "common/bot/style.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// Where this seat wants the crate to land. Nothing if it does not care.
std::optional<Columns> target_for(const View& view, const SeatView& seat, const Crate& crate,
                                  const Style& style);

/// The gate that lies between a crate and its dock, or null.
const Fixture* gate_before(const View& view, const Crate& crate);
/// Whether crates pass it sideways, and do not fall through it.
inline bool is_door(const Fixture& gate) {
  return gate.height > gate.columns.last - gate.columns.first;
}

}  // namespace interlace
