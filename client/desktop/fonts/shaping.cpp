#include "client/desktop/fonts/shaping.hpp"

#if INTERLACE_SHAPING
#include <fribidi.h>
#include <hb-ft.h>
#endif

#include <memory>
#include <span>

#include "client/desktop/fonts/glyph_picture.hpp"

namespace interlace {
namespace {

/// Both libraries count in 64ths of a pixel.
float from_fixed(long length) {
  return real(length) / 64;
}

}  // namespace

#if INTERLACE_SHAPING

std::vector<Stretch> stretches_of(std::u32string_view text) {
  const std::vector<FriBidiChar> logical{text.begin(), text.end()};
  std::vector<FriBidiStrIndex> from_left(text.size());
  std::vector<FriBidiLevel> levels(text.size());
  FriBidiParType base = FRIBIDI_PAR_LTR;
  if (text.empty() || fribidi_log2vis(logical.data(), static_cast<FriBidiStrIndex>(text.size()), &base,
                                      nullptr, nullptr, from_left.data(), levels.data()) == 0) {
    return {{text}};
  }
  std::vector<Stretch> stretches;
  for (std::size_t first = 0, end = 1; end <= text.size(); ++end) {
    const FriBidiLevel level = levels[from_left[first]];
    if (end < text.size() && levels[from_left[end]] == level) continue;
    stretches.push_back(
        {text.substr(std::min(from_left[first], from_left[end - 1]), end - first), level % 2 == 1});
    first = end;
  }
  return stretches;
}

void shape_into(Typeface::Line& line, const Stretch& stretch, FT_Face face, int font, int size) {
  const float scale = set_size(face, size);
  const std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> shaper{hb_ft_font_create_referenced(face),
                                                                      hb_font_destroy};
  const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer{hb_buffer_create(),
                                                                          hb_buffer_destroy};
  const std::vector<std::uint32_t> characters{stretch.text.begin(), stretch.text.end()};
  hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()), 0, -1);
  hb_buffer_set_direction(buffer.get(), stretch.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(shaper.get(), buffer.get(), nullptr, 0);
  const std::size_t count = hb_buffer_get_length(buffer.get());
  const std::span glyphs{hb_buffer_get_glyph_infos(buffer.get(), nullptr), count};
  const std::span places{hb_buffer_get_glyph_positions(buffer.get(), nullptr), count};
  for (std::size_t i = 0; i < count; ++i) {
    // Marks can be stacked without end, and would climb over other people's lines.
    const float rise = std::clamp(scale * from_fixed(places[i].y_offset), -real(size) / 2, real(size) / 2);
    line.glyphs.push_back(
        {{font, glyphs[i].codepoint}, {line.width + scale * from_fixed(places[i].x_offset), -rise}});
    line.width += scale * from_fixed(places[i].x_advance);
  }
}

#else

std::vector<Stretch> stretches_of(std::u32string_view text) {
  return {{text}};
}

void shape_into(Typeface::Line& line, const Stretch& stretch, FT_Face face, int font, int size) {
  const float scale = set_size(face, size);
  for (const char32_t character : stretch.text) {
    if (FT_Load_Char(face, character, FT_LOAD_TARGET_LIGHT) != 0) continue;
    line.glyphs.push_back({{font, FT_Get_Char_Index(face, character)}, {line.width, 0}});
    line.width += scale * from_fixed(face->glyph->advance.x);
  }
}

#endif

}  // namespace interlace
