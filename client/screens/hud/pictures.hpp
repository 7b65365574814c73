#pragma once

#include <initializer_list>
#include <string_view>

#include "client/draw/canvas/canvas.hpp"

namespace interlace {

/// A small board from rows of text. `a` to `h` are falling pieces, `A` to `H` their settled cells, and `>` an
/// arrow that shows a push.
void draw_picture(Canvas& canvas, const Rect& area, std::initializer_list<std::string_view> rows);

}  // namespace interlace
