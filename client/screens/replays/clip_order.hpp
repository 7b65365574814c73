#pragma once

#include <cstddef>

#include "client/draw/board/viewport.hpp"
#include "proto/files/highlights.hpp"

namespace interlace {

/// What is to be made into a GIF.
struct ClipOrder {
  Timeline timeline;
  TickSpan stretch;
  Look look;
  /// It is framed on this and captioned with it throughout. Otherwise it follows the stretch's highlights.
  std::optional<Highlight> subject;
  Timeline::Progress progress;
  std::size_t most_bytes = 3'900'000;
};

}  // namespace interlace
