#pragma once

#include "common/system/command_line.hpp"

namespace interlace {

/// `interlace clip`, which opens no window.
Command clip_command();

}  // namespace interlace
