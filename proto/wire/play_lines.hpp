#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/files/highlights.hpp"
#include "proto/files/timeline.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// A stretch of a round as a snapshot and updates, each with its tick, for a client that cannot run the
/// rules.
std::vector<std::string> lines_of_play(Timeline& timeline, TickSpan stretch);

// The name must be one of `demos()`.

std::vector<std::string> lines_of_demo(std::string_view name);
/// In the order of their ticks, from 0.
std::vector<State> built_in_demo(std::string_view name);

}  // namespace interlace
