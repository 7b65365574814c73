#pragma once

#include <cstddef>

#include "proto/json/json_value.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// Of a line's events and moments only the latest are kept, and only so many rows in all of its `clear`
/// events.
inline constexpr std::size_t most_events_read = 256;
inline constexpr std::size_t most_cleared_rows_read = 256;

// The view is always one that the rules could run on, so that nothing that draws or predicts has to doubt it.
// A value that is not understood is passed over, and turns `knows_rules` off until the next snapshot.
// BadValue is thrown only when there is nothing to show: no board, no shapes or no list of seats.

bool is_of_yard(const JsonValue& json);
State read_snapshot(const JsonValue& json);
State read_update(const JsonValue& json, const View& before);

}  // namespace interlace
