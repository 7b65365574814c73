#include "client/draw/canvas/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace interlace {
namespace {

constexpr Vec least_size{1280, 720};
constexpr std::size_t most_letterings = 4000;
constexpr std::uint64_t corner_kind = 255;
constexpr std::uint64_t artwork_kind = 254;

std::uint64_t picture_key(std::uint64_t kind, std::uint64_t side, std::uint64_t thickness = 0) {
  return kind | side << 8U | thickness << 32U;
}

float nearest(float value) {
  return std::floor(value + 0.5F);
}

}  // namespace

void Canvas::begin(int pixels_wide, int pixels_high) {
  clip_ = {0, 0, real(std::max(1, pixels_wide)), real(std::max(1, pixels_high))};
  scale_ = std::min(clip_.w / least_size.x, clip_.h / least_size.y);
  bounds_ = {0, 0, clip_.w / scale_, clip_.h / scale_};
  used_ = 0;
  has_backdrop_ = false;
  if (atlas_.full() || letterings_.size() > most_letterings) letterings_.clear();
  if (atlas_.full()) {
    atlas_.clear();
    pictures_.clear();
    glyphs_.clear();
  }
}

void Canvas::fill(const Rect& area, Color color) {
  gradient(area, color, color);
}

void Canvas::gradient(const Rect& area, Color top, Color bottom) {
  if (area.w <= 0 || area.h <= 0) return;
  Rect snapped = to_pixels(area);
  snapped.w = std::max(snapped.w, 1.F);
  snapped.h = std::max(snapped.h, 1.F);
  quad(snapped, Atlas::white(), top, bottom);
}

void Canvas::frame(const Rect& area, float radius, float thickness, Color color) {
  const Rect box = to_pixels(area);
  const float half = std::floor(std::min(box.w, box.h) / 2);
  if (half < 1) return;
  const float line = thickness > 0 ? std::min(real(pixels(thickness)), half) : 0;
  const float r = std::min(std::max(real(pixels(radius)), line), half);
  const float hole = line > 0 ? 1 - line / r : 0;
  const int side = 2 * static_cast<int>(r);
  const Rect round = picture(
      picture_key(corner_kind, side, static_cast<std::uint64_t>(line)), side,
      [&](Vec at) {
        const float distance = at.x * at.x + at.y * at.y;
        return distance <= 1 && distance >= hole * hole;
      },
      [](Vec /*at*/) { return 1.F; });
  for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
    if (round.w == 0) break;
    quad({box.x + corner.x * (box.w - r), box.y + corner.y * (box.h - r), r, r},
         {round.x + corner.x * r, round.y + corner.y * r, r, r}, color, color);
  }
  const auto strip = [&](const Rect& part) { quad(part, Atlas::white(), color, color); };
  const float band = line > 0 ? line : r;
  strip({box.x + r, box.y, box.w - 2 * r, band});
  strip({box.x + r, box.bottom() - band, box.w - 2 * r, band});
  strip({box.x, box.y + r, line > 0 ? line : box.w, box.h - 2 * r});
  strip({box.right() - line, box.y + r, line, box.h - 2 * r});
}

void Canvas::sprite(Sprite sprite, const Rect& area, Color color) {
  const float size = std::min(area.w, area.h);
  const Rect square = area.centred(size, size);
  stamp(patch(sprite, size), {square.x, square.y}, color);
}

void Canvas::art(const Artwork& art, const Rect& area, float opacity, Action facing) {
  if (to_pixels(area).overlaps(clip_))
    stretch(patch(art, {area.w, area.h}, facing), area, faded(palette::white, opacity));
}

void Canvas::scenery(const Artwork& art, const Rect& area, float opacity) {
  const Rect box = to_pixels(area);
  if (!box.overlaps(clip_)) return;
  const auto [known, is_new] = pictures_.try_emplace(picture_key(artwork_kind, 0, art.number));
  if (is_new) known->second = atlas_.add(art.width, art.height, art.pixels);
  const Color tint = faded(palette::white, opacity);
  // From the middles of its outermost pixels, or its edges would blend with the gutter.
  if (known->second.w > 0) quad(box, known->second.inset(0.5F), tint, tint);
}

Rect Canvas::patch(Sprite sprite, float size) {
  return picture(
      picture_key(static_cast<std::uint64_t>(sprite), pixels(size)), pixels(size),
      [&](Vec at) { return sprite_covers(sprite, at); }, [&](Vec at) { return sprite_shade(sprite, at); });
}

void Canvas::stamp(const Rect& patch, Vec corner, Color top, Color bottom) {
  quad({nearest(corner.x * scale_), nearest(corner.y * scale_), patch.w, patch.h}, patch, top, bottom);
}

Rect Canvas::patch(const Artwork& art, Vec size, Action facing) {
  const int width = pixels(size.x);
  const int height = pixels(size.y);
  const std::uint64_t key =
      picture_key(artwork_kind, width << 12U | height, art.number << 8U | static_cast<int>(facing));
  const auto [known, is_new] = pictures_.try_emplace(key);
  if (is_new) known->second = atlas_.add(width, height, resampled(art, width, height, facing));
  return known->second;
}

void Canvas::stretch(const Rect& patch, const Rect& area, Color tint) {
  if (patch.w > 0) quad(to_pixels(area), patch, tint, tint);
}

Rect Canvas::to_pixels(const Rect& area) const {
  const float left = nearest(area.x * scale_);
  const float top = nearest(area.y * scale_);
  return {left, top, nearest(area.right() * scale_) - left, nearest(area.bottom() * scale_) - top};
}

void Canvas::send_to_back(std::size_t first) {
  const std::span drawn = std::span{vertices_}.first(used_);
  std::ranges::rotate(drawn, drawn.subspan(first).begin());
  has_backdrop_ = true;
}

int Canvas::pixels(float units) const {
  return std::clamp(static_cast<int>(nearest(units * scale_)), 1, Atlas::side / 2 - 8);
}

void Canvas::quad(const Rect& area, const Rect& patch, Color top, Color bottom) {
  const Rect shown = area.within(clip_);
  if (shown.w <= 0 || shown.h <= 0) return;
  Rect part = patch;
  if (shown.w != area.w || shown.h != area.h) {
    const Vec stretch{patch.w / area.w, patch.h / area.h};
    part = {patch.x + (shown.x - area.x) * stretch.x, patch.y + (shown.y - area.y) * stretch.y,
            shown.w * stretch.x, shown.h * stretch.y};
  }
  if (used_ + 6 > vertices_.size()) vertices_.resize(2 * used_ + 6);
  const std::span corners = std::span{vertices_}.subspan(used_, 6);
  used_ += 6;
  corners[0] = {{shown.x, shown.y}, top, {part.x, part.y}};
  corners[1] = corners[3] = {{shown.right(), shown.y}, top, {part.right(), part.y}};
  corners[2] = corners[4] = {{shown.x, shown.bottom()}, bottom, {part.x, part.bottom()}};
  corners[5] = {{shown.right(), shown.bottom()}, bottom, {part.right(), part.bottom()}};
}

template <class Covers, class Shade>
Rect Canvas::picture(std::uint64_t key, int side, const Covers& covers, const Shade& shade) {
  if (const auto known = pictures_.find(key); known != pictures_.end()) return known->second;
  constexpr int samples = 4;  // each way, for smooth edges
  const auto coordinate = [&](int pixel, int sample) {
    return (real(pixel * samples + sample) + 0.5F) * 2 / real(side * samples) - 1;
  };
  std::vector<Color> colors;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      int hits = 0;
      for (int i = 0; i < samples * samples; ++i) {
        if (covers(Vec{coordinate(x, i % samples), coordinate(y, i / samples)})) ++hits;
      }
      const float light = std::clamp(shade(Vec{coordinate(x, 2), coordinate(y, 2)}), 0.F, 1.F);
      colors.push_back(faded(mixed(palette::black, palette::white, light), real(hits) / (samples * samples)));
    }
  }
  return pictures_[key] = atlas_.add(side, side, colors);
}

}  // namespace interlace
