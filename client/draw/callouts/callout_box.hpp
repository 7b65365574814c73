#pragma once

#include <cstdint>

#include "client/draw/callouts/callout.hpp"
#include "client/draw/canvas/canvas.hpp"

// The ways in which a few words are set over a board.

namespace interlace {

enum class Typeset : std::uint8_t { pill, bare, bare_with_icon };

Rect box_of_words(Canvas& canvas, Vec centre, const Wording& wording, Typeset typeset, float size);
void draw_words(Canvas& canvas, Rect box, const Wording& wording, Typeset typeset, float size, float opacity);
/// The wording's icon, flying out all round.
void draw_icon_burst(Canvas& canvas, Vec centre, const Wording& wording, float cell, float age);

}  // namespace interlace
