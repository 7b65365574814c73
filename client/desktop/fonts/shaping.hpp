#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <string_view>
#include <vector>

#include "client/draw/canvas/typeface.hpp"

// Joining letters and laying out right-to-left scripts. A build without HarfBuzz and FriBidi draws each
// character by itself, from the left.

namespace interlace {

/// A stretch of text with one direction.
struct Stretch {
  std::u32string_view text;
  bool right_to_left = false;
};

/// In the order in which they stand from the left.
std::vector<Stretch> stretches_of(std::u32string_view text);

/// Adds the stretch to the line in this face.
void shape_into(Typeface::Line& line, const Stretch& stretch, FT_Face face, int font, int size);

}  // namespace interlace
