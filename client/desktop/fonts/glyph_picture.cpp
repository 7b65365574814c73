#include "client/desktop/fonts/glyph_picture.hpp"

#include FT_OUTLINE_H

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace interlace {
namespace {

std::span<const unsigned char> row_of(const FT_Bitmap& bitmap, int row) {
  return std::span{bitmap.buffer, std::size_t{bitmap.rows} * bitmap.pitch}.subspan(
      static_cast<std::size_t>(row) * bitmap.pitch, bitmap.pitch);
}

/// Of the bitmap's pixels under this area. They are blue, green and red, each multiplied by the fourth,
/// alpha.
Color mean_color(const FT_Bitmap& bitmap, const Rect& area) {
  const Rect inside = area.within({0, 0, real(bitmap.width), real(bitmap.rows)});
  std::array<float, 4> sums{};
  for (int y = static_cast<int>(inside.y); real(y) < inside.bottom() && y < std::int64_t{bitmap.rows}; ++y) {
    for (int x = static_cast<int>(inside.x); real(x) < inside.right() && x < std::int64_t{bitmap.width};
         ++x) {
      const Rect part = Rect{real(x), real(y), 1, 1}.within(inside);
      const auto pixel = row_of(bitmap, y).subspan(sums.size() * x);
      for (std::size_t index = 0; index < sums.size(); ++index)
        sums[index] += part.w * part.h * real(pixel[index]);
    }
  }
  const auto [blue, green, red, alpha] = sums;
  if (alpha == 0) return {0, 0, 0, 0};
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(255.F, std::round(value))); };
  return {byte(255 * red / alpha), byte(255 * green / alpha), byte(255 * blue / alpha),
          byte(alpha / (area.w * area.h))};
}

}  // namespace

float set_size(FT_Face face, int size) {
  if (FT_IS_SCALABLE(face) || face->num_fixed_sizes == 0) {
    FT_Set_Pixel_Sizes(face, 0, size);
    return 1;
  }
  const std::span sizes{face->available_sizes, static_cast<std::size_t>(face->num_fixed_sizes)};
  const auto largest = std::ranges::max_element(sizes, {}, &FT_Bitmap_Size::y_ppem);
  FT_Select_Size(face, static_cast<int>(largest - sizes.begin()));
  return real(size) / real(std::max<int>(1, face->size->metrics.y_ppem));
}

Typeface::Picture glyph_picture(FT_Face face, FT_UInt glyph, int size, bool thickens) {
  const float scale = set_size(face, size);
  const FT_Int32 manner = FT_HAS_COLOR(face) ? FT_LOAD_COLOR : FT_LOAD_NO_BITMAP;
  if (FT_Load_Glyph(face, glyph, FT_LOAD_TARGET_LIGHT | manner) != 0) return {};
  // In 64ths of a pixel. Small letters get little, or their strokes would run together.
  if (thickens && face->glyph->format == FT_GLYPH_FORMAT_OUTLINE)
    FT_Outline_Embolden(&face->glyph->outline, FT_Pos{3} * std::max(0, size - 8));
  if (FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT) != 0) return {};
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  const bool is_colored = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
  if (bitmap.pitch <= 0 || (!is_colored && (bitmap.pixel_mode != FT_PIXEL_MODE_GRAY || scale != 1)))
    return {};
  Typeface::Picture picture{{std::round(scale * real(face->glyph->bitmap_left)),
                             -std::round(scale * real(face->glyph->bitmap_top))},
                            static_cast<int>(std::ceil(scale * real(bitmap.width))),
                            static_cast<int>(std::ceil(scale * real(bitmap.rows)))};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (is_colored) {
        picture.colors.push_back(
            mean_color(bitmap, {real(x) / scale, real(y) / scale, 1 / scale, 1 / scale}));
      } else {
        picture.coverage.push_back(row_of(bitmap, y)[x]);
      }
    }
  }
  return picture;
}

}  // namespace interlace
