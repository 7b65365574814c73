#pragma once

#include "client/draw/effects.hpp"
#include "client/draw/motion.hpp"

namespace interlace {

/// Each seat's name beside its piece, wherever there is room. Local seats and those who push come first.
void draw_name_tags(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                    const Effects& effects, const Motion& motion, Time now);

}  // namespace interlace
