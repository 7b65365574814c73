#pragma once

#include <functional>

#include "server/room/shelf/errands.hpp"

// The slow errands of a room. Any thread may run them.

namespace interlace {

StageReport report_on(const Examination& examination);

/// Lets one, two and four bots play the stage, and tells after each. A run is stopped after ten minutes of
/// play or ten seconds of work, and all of them once they are not wanted.
void let_bots_try(const SharedStage& stage, const std::function<bool()>& is_wanted,
                  const std::function<void(BotRuns)>& tell);

}  // namespace interlace
