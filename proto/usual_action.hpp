#pragma once

#include <optional>
#include <string_view>

#include "proto/messages.hpp"

namespace interlace {

/// Reads an `action` whose keys are in the order of docs/protocol.md, which is nearly every line that a
/// server gets. The general parser takes a quarter of the time before the answer, and is left with all else:
/// nothing here means only that the line is unusual.
std::optional<Play> read_usual_action(std::string_view line);

}  // namespace interlace
