#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

#include "client/draw/canvas/geometry.hpp"
#include "client/draw/canvas/palette.hpp"

namespace interlace {

struct GlyphId {
  int font = 0;
  std::uint32_t index = 0;

  auto operator<=>(const GlyphId&) const = default;
};

/// Turns text into pictures of letters. All sizes are in pixels.
class Typeface {
 public:
  struct Placed {
    GlyphId glyph;
    Vec at;  // from the start of the baseline
  };

  struct Line {
    std::vector<Placed> glyphs;
    float width = 0;
  };

  struct Picture {
    Vec corner;  // from the glyph's place on the baseline
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> coverage;  // of a letter, which takes the text's colour
    std::vector<Color> colors;           // or else of an emoji, which keeps its own
  };

  Typeface() = default;
  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;
  virtual ~Typeface() = default;

  virtual Line shape(std::u32string_view text, int size, bool bold) = 0;
  virtual Picture render(GlyphId glyph, int size) = 0;
  virtual bool covers(char32_t character) = 0;
};

}  // namespace interlace
