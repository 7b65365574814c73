#pragma once

#include <string>

#include "client/draw/canvas/typeface.hpp"
#include "client/screens/replays/clip_order.hpp"

namespace interlace {

struct Clip {
  std::string gif;
  int speed = 1;  // more if the stretch is too long to show as it was played
};

/// Draws the stretch with the window's own scene, and no window. To stay within the size it drops frames, and
/// then speeds up. Throws Timeline::Stopped if the order's `progress` says so.
Clip film(ClipOrder& order, Typeface& typeface);

}  // namespace interlace
