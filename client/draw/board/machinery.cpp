#include "client/draw/board/machinery.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/draw/board/crates.hpp"
#include "client/draw/board/motion.hpp"

namespace interlace {
namespace {

constexpr int hook_warning_ticks = 2 * ticks_per_second;
constexpr int hook_blink_ticks = 15;

int ticks_until(int tick, const View& view, const Look& look) {
  return tick - look.tick.value_or(view.tick);
}

Rect spanning(const Rect& a, const Rect& b) {
  const Vec corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
          std::max(a.bottom(), b.bottom()) - corner.y};
}

/// An upright or level one.
Rect line_between(Vec from, Vec to, float thickness) {
  return spanning({from.x, from.y}, {to.x, to.y}).inset(-thickness / 2);
}

Rect area_of(const Viewport& port, const Fixture& fixture) {
  Rect area = port.rect_of(fixture.columns);
  area.y += real(fixture.row) * port.cell;
  area.h = real(fixture.height) * port.cell;
  return area;
}

/// A string of bulbs, which light while the gate is open.
void draw_wire(Canvas& canvas, const Viewport& port, Vec from, const Fixture& gate) {
  const Vec to = area_of(port, gate).centre();
  const Vec bend{to.x, from.y};
  if (!line_between(from, to, port.cell).overlaps(port.area)) return;
  const float line = std::clamp(port.cell / 10, 1.F, 4.F);
  for (const auto& [thickness, color] :
       {std::pair{2 * line, palette::ink}, {line, gate.on ? palette::good : palette::unowned}}) {
    canvas.fill(line_between(from, bend, thickness), color);
    canvas.fill(line_between(bend, to, thickness), color);
  }
  const Artwork& bulb = artwork(gate.on ? "bulb_on" : "bulb");
  for (const auto& [start, end] : {std::pair{from, bend}, {bend, to}}) {
    const int bulbs = static_cast<int>((std::abs(end.x - start.x) + std::abs(end.y - start.y)) / port.cell);
    for (int index = 1; index <= bulbs; ++index) {
      const Vec at = start + (end - start) * (real(index) / real(bulbs));
      canvas.art(bulb, Rect{at.x, at.y}.centred(0.7F * port.cell, 0.7F * port.cell));
    }
  }
}

void draw_wires(Canvas& canvas, const Viewport& port, const View& view) {
  for (const Fixture& gate : view.fixtures) {
    if (gate.kind != ThingKind::gate) continue;
    for (const Fixture& plate : view.fixtures) {
      if (plate.kind == ThingKind::plate && plate.wire == gate.wire)
        draw_wire(canvas, port, area_of(port, plate).centre(), gate);
    }
    for (const Crate& cog : view.crates) {
      if (cog.kind == ThingKind::cog && cog.wire == gate.wire)
        draw_wire(canvas, port, middle_of(port, cog.piece), gate);
    }
  }
}

void draw_open_gate(Canvas& canvas, const Viewport& port, const Rect& area, int ticks_left) {
  canvas.frame(area, 0, std::clamp(port.cell / 12, 1.F, 3.F), faded(palette::good, 0.6F));
  if (ticks_left <= 0) return;
  const float side = sign_size(port) + 4;
  const Rect disc = area.centred(side, side);
  canvas.rounded(disc, side, palette::night);
  canvas.text(
      std::to_string((ticks_left + ticks_per_second - 1) / ticks_per_second), disc.inset(-4, 0),
      {0.75F * side, ticks_left > ticks_per_second ? palette::good : palette::bad, Align::centre, true});
}

void draw_fixture(Canvas& canvas, const Viewport& port, const Fixture& fixture, int ticks_left) {
  const Rect area = area_of(port, fixture);
  if (!area.overlaps(port.area)) return;
  const std::string name{keyword_of(fixture.kind)};
  const Artwork* on = fixture.on ? find_artwork(name + "_on") : nullptr;
  const Artwork& art = on != nullptr ? *on : artwork(name);
  const bool is_open = fixture.on && fixture.kind == ThingKind::gate;
  for (const Cell at : cells_of(fixture)) canvas.art(art, port.rect_of(at), is_open ? 0.1F : 1);
  if (is_open) draw_open_gate(canvas, port, area, ticks_left);
}

/// Its rod, and the cells that it sweeps, which fill with red before it does.
void draw_ram_track(Canvas& canvas, const Viewport& port, const Crate& ram, int ticks_left) {
  const Vec step = direction_of(ram.move) * port.cell;
  const Rect body = port.rect_of(ram.piece, crate_shapes());
  const Rect home = body.moved(step * -real(ram.out));
  const Rect track = spanning(home, home.moved(step * real(ram.reach)));
  if (!track.overlaps(port.area)) return;
  const bool warns = ticks_left <= ram_warning_ticks;
  const float nearness = std::min(1.F, 1 - real(ticks_left) / ram_warning_ticks);
  canvas.fill(track, faded(palette::bad, warns ? 0.2F + 0.25F * nearness : 0.06F));
  const Vec front = home.centre() + direction_of(ram.move) * ((step.x != 0 ? home.w : home.h) / 2);
  for (int cell = 0; cell < ram.reach; ++cell) {
    const Vec at = front + step * (real(cell) + 0.5F);
    canvas.sprite(arrow_of(ram.move), Rect{at.x, at.y}.centred(0.7F * port.cell, 0.7F * port.cell),
                  warns ? palette::white : faded(palette::bad, 0.25F));
  }
  canvas.rounded(home.inset(0.25F * port.cell), 0.15F * port.cell, palette::faint);
  canvas.fill(line_between(home.centre(), body.centre(), 0.55F * port.cell), palette::night);
  canvas.fill(line_between(home.centre(), body.centre(), 0.4F * port.cell), palette::steel);
}

}  // namespace

void draw_machinery(Canvas& canvas, const Viewport& port, const View& view, const Look& look) {
  draw_wires(canvas, port, view);
  for (const Fixture& fixture : view.fixtures)
    draw_fixture(canvas, port, fixture, ticks_until(fixture.until, view, look));
  for (const Crate& crate : view.crates) {
    if (crate.kind == ThingKind::ram)
      draw_ram_track(canvas, port, crate, ticks_until(crate.beat_at, view, look));
  }
}

void draw_hook(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view, const Look& look) {
  if (!crate.hangs_until) return;
  const float x = middle_of(port, crate.piece).x;
  float top = port.area.bottom();
  for (const Cell at : cells_of(crate.piece, crate_shapes())) {
    const Rect cell = port.rect_of(at);
    if (std::abs(cell.centre().x - x) < 0.6F * port.cell) top = std::min(top, cell.y);
  }
  const int left = std::max(0, ticks_until(*crate.hangs_until, view, look));
  const bool warns = left <= hook_warning_ticks && (look.reduced_motion || left / hook_blink_ticks % 2 == 0);
  const Rect hook{x - port.cell / 2, top - 0.8F * port.cell, port.cell, port.cell};
  draw_rope(canvas, port, {x, port.area.y}, hook.y + 0.1F * port.cell, warns ? palette::bad : palette::rope);
  canvas.art(artwork("trolley"), {hook.x, port.area.y, port.cell, port.cell / 2});
  canvas.art(artwork("hook"), hook);
}

bool is_machinery_moving(const View& view, const Look& look) {
  if (!look.tick || !view.running()) return false;
  // A second early, since the next frame that comes by itself may be that far off.
  const auto is_near = [&](int tick, int warning) { return tick - *look.tick <= warning + ticks_per_second; };
  return std::ranges::any_of(view.fixtures, [&](const Fixture& it) { return it.until > *look.tick; }) ||
         std::ranges::any_of(view.crates, [&](const Crate& it) {
           return (it.hangs_until && is_near(*it.hangs_until, hook_warning_ticks)) ||
                  (it.kind == ThingKind::ram && is_near(it.beat_at, ram_warning_ticks));
         });
}

}  // namespace interlace
