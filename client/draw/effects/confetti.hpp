#pragma once

#include "client/draw/canvas/canvas.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// Paper that was shot from the lower corners so long ago, some of it in this colour. True while any is
/// aloft.
bool draw_confetti(Canvas& canvas, const Rect& area, Color color, Duration age);
/// For reduced motion: it hangs along the sides.
void draw_still_confetti(Canvas& canvas, const Rect& area, Color color);

}  // namespace interlace
