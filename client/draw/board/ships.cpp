#include "client/draw/board/ships.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <optional>
#include <vector>

#include "client/draw/board/crates.hpp"
#include "client/draw/board/guidance.hpp"

namespace interlace {
namespace {

// In parts, from the top of the drawings.
constexpr float ship_deck = 38.F / 32;
constexpr float ship_band_top = 39.5F / 32;
constexpr float ship_band_height = 6.F / 32;
constexpr float ship_portholes = 53.F / 32;
constexpr float ship_keel = 72.F / 32;
constexpr float wake_height = 12.F / 32;
// In cells.
constexpr float ship_draught = 0.55F;
constexpr float widest_ship_part = 1.34F;

/// A ship as this frame has it.
struct ShownShip {
  Ship ship;
  std::vector<const Crate*> crates;  // that it waits for
  Rect area;
  float unit = 1;                // the width of its bow, its stern, and each part between them
  std::optional<int> water_row;  // in which it floats
  float opacity = 1;
  float hop = 0;  // how far its last crate has yet to come down, in units

  float level(float parts) const { return area.y + parts * unit; }
};

/// From 0 to 1.
float share_since(std::optional<Time> start, Duration length, Time now) {
  return start ? std::clamp(seconds_of(now - *start) / seconds_of(length), 0.F, 1.F) : 1;
}

ShownShip moored(const Viewport& port, const View& view, const Ship& ship) {
  ShownShip shown{.ship = ship, .area = port.rect_of(ship.dock)};
  const int floor = berth_row(view, ship);
  for (int row = floor - 1; row >= 0 && ground_at(view.rules.stage, {row, ship.dock.first}) == Ground::water;
       --row)
    shown.water_row = row;
  shown.unit =
      shown.area.w / std::max(2.F, std::ceil(real(ship.dock.last - ship.dock.first) / widest_ship_part));
  shown.area.h = ship_keel * shown.unit;
  const float keel = shown.water_row ? real(*shown.water_row) + ship_draught : real(floor);
  shown.area.y += keel * port.cell - shown.area.h;
  for (const Crate& crate : view.crates) {
    if (ship.awaits(crate)) shown.crates.push_back(&crate);
  }
  return shown;
}

void set_in_motion(ShownShip& shown, const Look& look, Time now) {
  const Ship& ship = shown.ship;
  const float to_come = 1 - share_since(ship.came, ship_arrival_time, now);
  const float gone = ship.sailed ? share_since(ship.sailed, ship_sailing_time, now) : 0;
  const float loaded = share_since(ship.loaded, ship_loading_time, now);
  shown.opacity = (1 - to_come) * std::min(1.F, 2.5F * (1 - gone));
  if (look.reduced_motion) return;
  const Vec cells{3 * to_come * to_come - 7 * gone * gone,
                  0.15F * std::sin(std::numbers::pi_v<float> * loaded)};
  shown.area = shown.area.moved(cells * shown.unit);
  shown.hop = (1 - loaded) * (1 - loaded);
}

/// Those in sight, the widest first, so that none hides another.
std::vector<ShownShip> ships_in(const Viewport& port, const View& view, const Look& look, const Fleet& fleet,
                                Time now) {
  std::vector<ShownShip> ships;
  for (const Ship& ship : fleet.ships(view)) {
    if (!port.rect_of(ship.dock).inset(-4 * port.cell, 0).overlaps(port.area)) continue;
    set_in_motion(ships.emplace_back(moored(port, view, ship)), look, now);
  }
  std::ranges::stable_sort(ships, std::greater{}, [](const ShownShip& it) { return it.area.w; });
  return ships;
}

/// A light that rises from the ship to the height of the crate, and where the crate would land.
void draw_guide(Canvas& canvas, const Viewport& port, const ShownShip& shown, const Crate& crate) {
  const Color color = label_color(crate);
  Rect beam = port.rect_of(shown.ship.dock);
  beam.y = port.rect_of(crate.piece, crate_shapes()).y - 2 * port.cell;
  beam.h = shown.level(ship_deck) - beam.y;
  const float line = std::clamp(port.cell / 10, 1.F, 3.F);
  canvas.gradient(beam, faded(color, 0), faded(color, 0.3F));
  canvas.gradient(beam.cut_left(line), faded(color, 0.1F), faded(color, 0.8F));
  canvas.gradient(beam.cut_right(line), faded(color, 0.1F), faded(color, 0.8F));
}

void draw_winch(Canvas& canvas, const Viewport& port, const ShownShip& shown, const Crate& crate) {
  const Vec from = middle_of(port, crate.piece);
  draw_rope(canvas, port, from, shown.level(ship_deck), palette::rope);
}

/// The people of the ship's bay of the yard.
std::vector<const SeatView*> crew_of(const Ship& ship, const View& yard) {
  const int width = yard.rules.stage ? yard.rules.stage->bay.width() : yard.board.width();
  std::vector<const SeatView*> crew;
  for (const SeatView& seat : yard.seats) {
    if (!seat.bot && seat.lane.value_or(0) / width == ship.dock.first / width) crew.push_back(&seat);
  }
  return crew;
}

/// In the yard it has the crate of everyone who is ready.
void draw_cargo(Canvas& canvas, const Viewport& port, const ShownShip& shown, const View& view) {
  std::vector<std::optional<Seat>> cargo(view.is_yard ? 0 : shown.ship.load);
  if (view.is_yard) {
    for (const SeatView* seat : crew_of(shown.ship, view)) {
      if (seat->ready) cargo.emplace_back(seat->seat);
    }
  }
  const int abreast = shown.ship.capacity();
  const float side = std::min(port.cell, shown.unit);
  const float left = shown.area.centre().x - side * real(abreast) / 2 - 0.2F * shown.unit;
  for (int index = 0; index < std::ssize(cargo); ++index) {
    const int tier = index / abreast + 1;
    const float hop = index + 1 == std::ssize(cargo) ? shown.hop * shown.unit : 0;
    const Rect box{left + real(index % abreast) * side, shown.level(ship_deck) - real(tier) * side - hop,
                   side, side};
    canvas.art(artwork("crate_cell"), box, shown.opacity);
    if (const auto owner = cargo[index]) draw_owner(canvas, box.inset(0.14F * side), *owner);
  }
}

void draw_hull(Canvas& canvas, const ShownShip& shown) {
  Rect rest = shown.area;
  canvas.art(artwork("ship_left"), rest.cut_left(shown.unit), shown.opacity);
  canvas.art(artwork("ship_right"), rest.cut_right(shown.unit), shown.opacity);
  while (rest.w > shown.unit / 2)
    canvas.art(artwork("ship_middle"), rest.cut_left(shown.unit), shown.opacity);
}

/// In the colours of the crates that it waits for.
void draw_band(Canvas& canvas, const ShownShip& shown) {
  const Rect band{shown.area.x + 0.65F * shown.unit, shown.level(ship_band_top),
                  shown.area.w - 0.77F * shown.unit, ship_band_height * shown.unit};
  const int count = static_cast<int>(shown.crates.size());
  for (int index = 0; index < count; ++index)
    canvas.fill(band.column(index, count), faded(label_color(*shown.crates[index]), shown.opacity));
}

/// The stage's water again, in front of the hull, or else a wave of its own.
void draw_waterline(Canvas& canvas, const Viewport& port, const View& view, const ShownShip& shown) {
  if (!shown.water_row) {
    Rect wake = Rect{shown.area}.cut_bottom(wake_height * shown.unit);
    while (wake.w > shown.unit / 2) canvas.art(artwork("wake"), wake.cut_left(shown.unit), shown.opacity);
    return;
  }
  const int first = static_cast<int>(port.first_col + (shown.area.x - port.area.x) / port.cell);
  for (Cell at{*shown.water_row, std::max(0, first)};
       at.col < view.board.width() && port.rect_of(at).x < shown.area.right(); ++at.col) {
    if (ground_at(view.rules.stage, at) == Ground::water) canvas.art(artwork("water"), port.rect_of(at));
  }
}

void draw_ready_count(Canvas& canvas, const Viewport& port, const View& yard, const ShownShip& shown) {
  const auto crew = crew_of(shown.ship, yard);
  const auto ready = std::ranges::count_if(crew, [](const SeatView* it) { return it->ready; });
  const float side = 0.75F * sign_size(port);
  const Rect plate = Rect{shown.area.centre().x, shown.level(ship_portholes)}.centred(3 * side, side);
  canvas.rounded(plate, side, palette::ink);
  canvas.text(fmt::format("{} / {}", ready, crew.size()), plate,
              {std::floor(0.8F * side), palette::text, Align::centre, true});
}

/// On each hull, or above another ship's where they would meet.
void draw_ship_letters(Canvas& canvas, const Viewport& port, const std::vector<ShownShip>& ships) {
  const float side = sign_size(port);
  std::vector<Rect> taken;
  for (const ShownShip& shown : ships) {
    Rect line = Rect{shown.area.centre().x, shown.level(ship_portholes)}.centred(
        (side + 2) * real(shown.crates.size()), side);
    if (shown.crates.empty()) continue;
    while (std::ranges::any_of(taken, [&](const Rect& it) { return it.overlaps(line); })) line.y -= side + 2;
    taken.push_back(line);
    for (const Crate* crate : shown.crates)
      draw_letter(canvas, line.cut_left(side + 2).centre(), side, *crate);
  }
}

}  // namespace

int berth_row(const View& view, const Ship& ship) {
  const Board& board = view.board;
  int highest = board.height();
  for (int col = std::max(0, ship.dock.first); col < std::min(board.width(), ship.dock.last); ++col) {
    int row = std::max(0, ship.dock_row);
    while (row < highest &&
           (board.is_free({row, col}) || ground_at(view.rules.stage, {row, col}) == Ground::gate))
      ++row;
    highest = std::min(highest, row);
  }
  return highest;
}

void draw_docks(Canvas& canvas, const Viewport& port, const View& view, const Look& look, const Fleet& fleet,
                Time now) {
  if (view.phase != Phase::playing) return;
  const std::vector<ShownShip> ships = ships_in(port, view, look, fleet, now);
  const CrateSet guided = guided_crates(view, look.local);
  for (Crate crate : view.crates) {
    if (view.is_yard || !guided.contains(crate.id)) continue;
    crate.piece = landing_of(crate, view.board);
    draw_crate_body(canvas, port, crate, 0.2F);
  }
  for (const ShownShip& shown : ships) {
    for (const Crate* crate : shown.crates) {
      if (guided.contains(crate->id)) draw_guide(canvas, port, shown, *crate);
      if (crate->winched) draw_winch(canvas, port, shown, *crate);
    }
  }
  for (const ShownShip& shown : ships) {
    draw_cargo(canvas, port, shown, view);
    draw_hull(canvas, shown);
    if (!view.is_yard) draw_band(canvas, shown);
    draw_waterline(canvas, port, view, shown);
    if (view.is_yard) draw_ready_count(canvas, port, view, shown);
  }
  if (needs_letters(view)) draw_ship_letters(canvas, port, ships);
}

}  // namespace interlace
