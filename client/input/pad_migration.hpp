#pragma once

#include "client/input/gamepads.hpp"
#include "client/settings/settings.hpp"

namespace interlace {

/// Release 1 kept buttons by the gamepad's number. They go to the first one that takes that number and has
/// none of its own. Nothing if there are none for this one.
std::optional<ChosenPad> migrated_pad(const Settings& settings, int number, const PadInfo& pad);

}  // namespace interlace
