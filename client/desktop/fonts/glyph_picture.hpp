#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include "client/draw/canvas/typeface.hpp"

namespace interlace {

/// Sets the face's size, and returns what its lengths must be multiplied by to be of that size. That is 1
/// but for a font of bitmaps, as most fonts of emoji are.
float set_size(FT_Face face, int size);

/// Empty if FreeType cannot draw the glyph. `thickens` stands in for a bold that the font lacks.
Typeface::Picture glyph_picture(FT_Face face, FT_UInt glyph, int size, bool thickens = false);

}  // namespace interlace
