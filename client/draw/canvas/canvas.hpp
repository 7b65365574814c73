#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "client/draw/canvas/artwork.hpp"
#include "client/draw/canvas/atlas.hpp"
#include "client/draw/canvas/sprites.hpp"
#include "client/draw/canvas/text_size.hpp"
#include "client/draw/canvas/typeface.hpp"

namespace interlace {

struct Vertex {
  Vec at;  // in pixels
  Color color;
  Vec texel;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = text_size::body;
  Color color = palette::text;
  Align align = Align::left;
  bool bold = false;
  bool is_shadow = false;  // emoji take the colour too
};

/// Collects a frame as triangles over one texture. It is drawn on in units of which the window is at least
/// 1280 wide and 720 high, and every edge is snapped to a pixel.
class Canvas {
 public:
  explicit Canvas(Typeface& typeface) : typeface_(&typeface) {}

  void begin(int pixels_wide, int pixels_high);
  Rect bounds() const { return bounds_; }
  /// Pixels for each unit.
  float scale() const { return scale_; }
  std::span<const Vertex> triangles() const { return {vertices_.data(), used_}; }
  Atlas& atlas() { return atlas_; }
  Typeface& typeface() { return *typeface_; }

  /// Runs `draw` with everything outside the area cut off.
  template <class Draw>
  void clipped(const Rect& area, const Draw& draw) {
    const Rect outer = clip_;
    clip_ = to_pixels(area).within(outer);
    draw();
    clip_ = outer;
  }
  /// Puts what `draw` draws behind all that the frame has so far.
  template <class Draw>
  void as_backdrop(const Draw& draw) {
    const std::size_t first = used_;
    const Rect outer = std::exchange(clip_, to_pixels(bounds_));
    draw();
    clip_ = outer;
    send_to_back(first);
  }
  bool has_backdrop() const { return has_backdrop_; }
  bool shows(Vec at) const { return clip_.contains(at * scale_); }

  // canvas.cpp
  void fill(const Rect& area, Color color);
  void gradient(const Rect& area, Color top, Color bottom);
  void rounded(const Rect& area, float radius, Color color) { frame(area, radius, 0, color); }
  /// An outline inside the area's edge, or with no thickness the whole area.
  void frame(const Rect& area, float radius, float thickness, Color color);
  /// In the largest square that fits.
  void sprite(Sprite sprite, const Rect& area, Color color);
  /// Stretched over the area.
  void art(const Artwork& art, const Rect& area, float opacity = 1, Action facing = Action::right);
  /// Likewise, but kept at its own size, for what is too large to be made anew at each.
  void scenery(const Artwork& art, const Rect& area, float opacity = 1);
  /// For many of one sprite: look it up once, and `stamp` it at each corner.
  Rect patch(Sprite sprite, float size);
  void stamp(const Rect& patch, Vec corner, Color color) { stamp(patch, corner, color, color); }
  void stamp(const Rect& patch, Vec corner, Color top, Color bottom);
  /// A drawing at this size, to be stamped, or stretched in whole or in part.
  Rect patch(const Artwork& art, Vec size, Action facing = Action::right);
  void stretch(const Rect& patch, const Rect& area, Color tint);

  // canvas_text.cpp
  float width_of(std::string_view text, const TextStyle& style);
  /// One line in the middle of the area's height. If it is too wide it is set a little smaller, and failing
  /// that cut short with an ellipsis.
  void text(std::string_view text, const Rect& area, const TextStyle& wanted);
  std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style);
  /// As many lines as it takes, from the top of the area, into which they are fitted likewise. Returns their
  /// height.
  float paragraph(std::string_view text, const Rect& area, const TextStyle& wanted);
  float height_of(std::string_view text, float width, const TextStyle& style);
  static float line_height(const TextStyle& style) { return style.size * 1.4F; }

 private:
  struct Stamp {
    Rect patch;
    Vec corner;
    bool keeps_colors = false;
  };

  struct Lettering {
    Typeface::Line line;
    std::vector<Stamp> stamps;  // made when it is first drawn, since much is only measured
  };

  Rect to_pixels(const Rect& area) const;
  int pixels(float units) const;
  void send_to_back(std::size_t first);
  void quad(const Rect& area, const Rect& patch, Color top, Color bottom);
  template <class Covers, class Shade>
  Rect picture(std::uint64_t key, int side, const Covers& covers, const Shade& shade);
  Lettering& lettering(std::string_view text, const TextStyle& style);
  Stamp glyph(GlyphId id, int size);
  /// The style at the largest size that `fits`, or at the least that a text may shrink to.
  template <class Fits>
  TextStyle shrunk(TextStyle style, const Fits& fits) const;
  std::string shortened(std::string_view text, float width, const TextStyle& style);

  Typeface* typeface_;
  Atlas atlas_;
  std::vector<Vertex> vertices_;
  std::size_t used_ = 0;
  Rect bounds_;
  Rect clip_;
  float scale_ = 1;
  bool has_backdrop_ = false;
  std::unordered_map<std::uint64_t, Rect> pictures_;
  std::map<std::pair<GlyphId, int>, Stamp> glyphs_;
  std::unordered_map<std::string, Lettering> letterings_;
};

}  // namespace interlace
