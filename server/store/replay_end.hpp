#pragma once

#include <istream>
#include <optional>

#include "proto/files/scores.hpp"

namespace interlace {

/// What a recording's last step says.
struct ReplayEnd {
  int tick = 0;
  std::optional<RoundResult> result;  // nothing while it is being written, or after a crash
};

/// Reads only the end of the file.
ReplayEnd read_end(std::istream& in);

}  // namespace interlace
