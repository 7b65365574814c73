#include "client/clip/raster.hpp"

#include <algorithm>
#include <cmath>

namespace interlace {
namespace {

/// A pixel belongs to a shape if its centre does.
int first_pixel_from(float edge, int limit) {
  return static_cast<int>(std::clamp(std::ceil(edge - 0.5F), 0.F, real(limit)));
}

int texel_at(float place) {
  return std::clamp(static_cast<int>(place), 0, Atlas::side - 1);
}

std::uint8_t blended(int under, int tint, int texel, int alpha) {
  return static_cast<std::uint8_t>((under * (255 - alpha) + tint * texel / 255 * alpha + 127) / 255);
}

void blend(Color& pixel, Color tint, Color texel) {
  const int alpha = tint.a * texel.a / 255;
  if (alpha == 0) return;
  pixel.r = blended(pixel.r, tint.r, texel.r, alpha);
  pixel.g = blended(pixel.g, tint.g, texel.g, alpha);
  pixel.b = blended(pixel.b, tint.b, texel.b, alpha);
}

}  // namespace

const Image& Raster::paint(Canvas& canvas, int width, int height, Color ground) {
  const Atlas::Rows changed = canvas.atlas().take_changes();
  texture_.resize(std::size_t{Atlas::side} * Atlas::side);
  std::ranges::copy(changed.pixels, texture_.begin() + std::ptrdiff_t{changed.first} * Atlas::side);
  image_.width = width;
  image_.height = height;
  image_.pixels.assign(static_cast<std::size_t>(width) * height, ground);
  // A canvas makes nothing but upright rectangles, of two triangles each.
  const auto vertices = canvas.triangles();
  for (std::size_t first = 0; first < vertices.size(); first += 6)
    paint_quad(vertices[first], vertices[first + 5]);
  return image_;
}

void Raster::paint_quad(const Vertex& first, const Vertex& last) {
  const int left = first_pixel_from(first.at.x, image_.width);
  const int count = first_pixel_from(last.at.x, image_.width) - left;
  const int bottom = first_pixel_from(last.at.y, image_.height);
  if (count <= 0) return;
  const Vec size = last.at - first.at;
  const Vec patch = last.texel - first.texel;
  const bool is_plain = Atlas::white().contains(first.texel);
  for (int y = first_pixel_from(first.at.y, image_.height); y < bottom; ++y) {
    const float down = (real(y) + 0.5F - first.at.y) / size.y;
    const Color tint = mixed(first.color, last.color, down);
    const auto row = std::span{image_.pixels}.subspan(y * image_.width + left, count);
    if (is_plain && tint.a == 255) {
      std::ranges::fill(row, tint);
    } else if (is_plain) {
      for (Color& pixel : row) blend(pixel, tint, palette::white);
    } else {
      const Color* texels = &texture_[texel_at(first.texel.y + down * patch.y) * Atlas::side];
      const float step = patch.x / size.x;
      float across = first.texel.x + (real(left) + 0.5F - first.at.x) * step;
      for (Color& pixel : row) {
        blend(pixel, tint, texels[texel_at(across)]);
        across += step;
      }
    }
  }
}

}  // namespace interlace
