#include "client/screens/menus/island.hpp"

#include <algorithm>
#include <cmath>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"

namespace interlace {
namespace {

constexpr Color map_sea = rgb(0x12405E);
constexpr float stop_side = 44;
constexpr float stop_stars_height = 16;
constexpr float stop_title_height = 19;
constexpr float road_dot = 6;

/// The road zigzags from left to right. The page's map has the same places.
Vec stop_centre(const Rect& area, int index, int count) {
  const float along = count > 1 ? real(index) / real(count - 1) : 0.5F;
  return {area.x + area.w * (0.16F + 0.68F * along), area.y + area.h * (index % 2 == 0 ? 0.37F : 0.63F)};
}

Rect square_around(Vec centre, float side) {
  return Rect{centre.x, centre.y, 0, 0}.centred(side, side);
}

void draw_road(Canvas& canvas, Vec from, Vec to, bool is_open) {
  const Vec way = to - from;
  const int dots = std::max(1, static_cast<int>(std::hypot(way.x, way.y) / (2 * road_dot)));
  for (int dot = 1; dot < dots; ++dot) {
    canvas.sprite(Sprite::disc, square_around(from + way * (real(dot) / real(dots)), road_dot),
                  is_open ? palette::accent : faded(palette::rope, 0.35F));
  }
}

void draw_stop(Canvas& canvas, Vec centre, const MapStop& stop, bool focused) {
  const Rect disc = square_around(centre, stop.open ? stop_side : 0.8F * stop_side);
  if (focused) canvas.rounded(disc.inset(-5), stop_side, palette::white);
  canvas.rounded(disc, stop_side, palette::night);
  if (!stop.open) {
    canvas.sprite(Sprite::lock, disc.inset(small_gap), palette::faint);
    return;
  }
  canvas.rounded(disc.inset(3), stop_side, stop.stars > 0 ? palette::rope : palette::accent);
  canvas.text(std::to_string(stop.number), disc, {text_size::large, palette::night, Align::centre, true});
  const Rect plate =
      Rect{centre.x, disc.bottom(), 0, 0}.centred(3 * stop_stars_height + 6, stop_stars_height + 2);
  canvas.rounded(plate, plate.h, palette::night);
  draw_stars(canvas, plate.inset(3, 1), stop.stars);
}

/// On a plate, since it may cross the coast.
void draw_stop_title(Canvas& canvas, const Rect& area, const MapStop& stop) {
  TextStyle style{text_size::note, stop.open ? palette::text : palette::dim, Align::centre, true};
  if (canvas.width_of(stop.title, style) > area.w - gap) style.size = text_size::caption;
  canvas.rounded(area.centred(std::min(area.w - 2, canvas.width_of(stop.title, style) + gap), area.h), 6,
                 faded(palette::night, 0.85F));
  canvas.text(stop.title, area, style);
}

}  // namespace

void draw_sea(Canvas& canvas, const Rect& area) {
  canvas.rounded(area, panel_radius, palette::night);
  canvas.rounded(area.inset(3), panel_radius - 3, map_sea);
}

std::optional<std::size_t> show_island(Ui& ui, const Rect& area, const HarbourEntry& harbour,
                                       std::span<const MapStop> stops) {
  Canvas& canvas = ui.canvas;
  if (const Artwork* island = find_artwork("island_" + std::string{harbour.key}))
    canvas.scenery(*island, area);
  const TextStyle heading{text_size::large, palette::text, Align::centre, true};
  const std::string name = text_of(ui.tr, harbour.name);
  const Rect banner = Rect{area.x, area.y + small_gap, area.w, 28}.centred(
      std::min(area.w, canvas.width_of(name, heading) + 2 * wide_gap), 28);
  canvas.rounded(banner, control_radius, palette::night);
  canvas.text(name, banner, heading);

  const int count = static_cast<int>(stops.size());
  for (int index = 1; index < count; ++index)
    draw_road(canvas, stop_centre(area, index - 1, count), stop_centre(area, index, count),
              stops[index].open);
  std::optional<std::size_t> chosen;
  const float width = area.w * 1.36F / real(std::max(2, count) - 1);
  for (int index = 0; index < count; ++index) {
    const MapStop& stop = stops[index];
    const Vec centre = stop_centre(area, index, count);
    // Titles stand on the side away from the road.
    const bool is_high = index % 2 == 0;
    Rect place{centre.x - width / 2, centre.y - stop_side / 2 - (is_high ? label_height : 0), width,
               stop_side + label_height + (is_high ? 0 : 6)};
    const Ui::Hit hit = ui.item(stop.id, place, {.preferred = stop.suggested});
    if (hit.activated) chosen = index;
    draw_stop(canvas, centre, stop, hit.focused);
    draw_stop_title(canvas, is_high ? place.cut_top(stop_title_height) : place.cut_bottom(stop_title_height),
                    stop);
  }
  return chosen;
}

}  // namespace interlace
