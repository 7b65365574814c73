#include "client/draw/scenery.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "common/game/catalogue.hpp"

namespace interlace {
namespace {

constexpr int levels_in_harbour = 3;
// In the drawings' units.
constexpr float sky_height = 620;
constexpr Vec skyline_size{1280, 224};
constexpr Vec sea_size{320, 128};
constexpr Vec drift_size{640, 128};
constexpr float sun_side = 300;
constexpr float rain_side = 256;
constexpr float rain_speed = 420;

/// One harbour's drawings at one scale.
struct Painter {
  const Artwork* find(std::string_view part) const {
    constexpr float largest_small_scale = 0.7F;
    const bool is_small = unit() * canvas->scale() <= largest_small_scale;
    return find_artwork(std::string{harbour} + '_' + std::string{part} + (is_small ? "_small" : ""));
  }

  float unit() const { return std::max(1.F, horizon - area.y) / sky_height; }

  void once(std::string_view part, const Rect& place, float opacity = 1) const {
    if (const Artwork* art = find(part)) canvas->scenery(*art, place, opacity);
  }

  /// From side to side, with the middle of one `shift` units right of the area's.
  void row(std::string_view part, float top, Vec size, float shift = 0) const {
    const Artwork* art = find(part);
    if (art == nullptr) return;
    Rect tile{0, top, std::max(size.x * unit(), area.w / 64), size.y * unit()};
    const float middle = area.centre().x + shift * unit() - tile.w / 2;
    tile.x = middle - std::ceil((middle - area.x) / tile.w) * tile.w;
    for (; tile.x < area.right(); tile.x += tile.w) canvas->scenery(*art, tile);
  }

  void landscape(float sunshine) const {
    once("sky", {area.x, area.y, area.w, horizon - area.y});
    const float sun = sun_side * unit();
    const float aside = std::min(330 * unit(), 0.26F * area.w);
    once("sun", {area.centre().x + aside - sun / 2, horizon - 0.8F * sun, sun, sun}, sunshine);
    row("skyline", horizon - skyline_size.y * unit(), skyline_size);
    row("sea", horizon, sea_size);
    const float deep = horizon + sea_size.y * unit();
    canvas->fill({area.x, deep, area.w, area.bottom() - deep}, palette::night);
  }

  Canvas* canvas;
  Rect area;
  std::string_view harbour;
  float horizon;
};

}  // namespace

std::string_view harbour_of(const View& view) {
  const auto& harbours = catalogue().harbours;
  if (view.is_yard) return menu_harbour;
  if (view.rules.stage) {
    const auto own = std::ranges::find(harbours, view.rules.stage->harbour, &HarbourEntry::key);
    if (own != harbours.end()) return own->key;
  }
  return harbours[(std::max(1, view.level) - 1) / levels_in_harbour % harbours.size()].key;
}

void draw_scenery(Canvas& canvas, const Rect& area, std::string_view harbour, float horizon) {
  canvas.clipped(area, [&] { Painter{&canvas, area, harbour, horizon}.landscape(1); });
}

void draw_weather(Canvas& canvas, const Rect& area, std::string_view harbour, float horizon, float seconds) {
  const Painter painter{&canvas, area, harbour, horizon};
  const float unit = painter.unit();
  canvas.clipped(area, [&] {
    painter.row("drift", area.y + 80 * unit, drift_size, 2 * seconds);
    painter.row("drift", area.y + 290 * unit, drift_size, 250 + 3 * seconds);
    const float fallen = std::fmod(rain_speed * seconds, rain_side) - rain_side;
    for (int row = 0; area.y + (fallen + real(row) * rain_side) * unit < area.bottom(); ++row)
      painter.row("rain", area.y + (fallen + real(row) * rain_side) * unit, {rain_side, rain_side});
  });
}

bool has_rain(std::string_view harbour) {
  return find_artwork(std::string{harbour} + "_rain") != nullptr;
}

void draw_menu_scenery(Canvas& canvas, std::string_view harbour) {
  Rect area = canvas.bounds();
  const float horizon = 0.86F * area.h;
  Painter{&canvas, area, harbour, horizon}.landscape(0.5F);
  draw_weather(canvas, area, harbour, horizon, 0);
  const Color veil = faded(palette::night, 0.58F);
  canvas.gradient(area.cut_top(horizon), faded(palette::night, 0.1F), veil);
  canvas.fill(area, veil);
}

}  // namespace interlace
