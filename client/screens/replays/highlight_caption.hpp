#pragma once

#include <string>

#include "client/draw/canvas/canvas.hpp"
#include "client/languages/translator.hpp"
#include "common/game/highlight.hpp"

namespace interlace {

/// Who did what. It is in the past tense, which suits any name, such as a puzzle's "You".
std::string highlight_label(const Translator& tr, const Highlight& highlight);
/// That, in one line, after the badge of whoever it was. `align` is left or centre.
void draw_highlight_caption(Canvas& canvas, Rect area, const Highlight& highlight, const Translator& tr,
                            Align align = Align::left);

}  // namespace interlace
