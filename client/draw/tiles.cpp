#include "client/draw/tiles.hpp"

#include <bitset>

namespace interlace {
namespace {

constexpr float smallest_marked_cell = 9;

}  // namespace

Color falling_color(Seat seat, const Look& look) {
  if (look.loose.contains(seat)) return rgb(0xC2A98A);
  return look.classic ? palette::classic_falling : seat_color(seat);
}

void draw_tile(Canvas& canvas, const Rect& cell, Seat seat, const Look& look, float opacity) {
  const Color color = faded(falling_color(seat, look), opacity);
  if (look.classic) {
    canvas.fill(cell.inset(cell.w > smallest_marked_cell ? 0.5F : 0), color);
  } else {
    canvas.sprite(Sprite::tile, cell, color);
  }
  if (cell.w >= smallest_marked_cell && !look.loose.contains(seat)) {
    canvas.sprite(seat_mark(seat), cell.inset(cell.w * 0.26F), faded(palette::black, 0.55F * opacity));
  }
}

void draw_badge(Canvas& canvas, const Rect& area, Seat seat, float opacity) {
  const float size = std::min(area.w, area.h);
  draw_tile(canvas, area.centred(size, size), seat, {}, opacity);
}

void draw_outline(Canvas& canvas, const Viewport& port, const Piece& piece, const ShapeSet& shapes,
                  float thickness, Color color, float gap) {
  constexpr int side = box_size + 2;
  std::bitset<std::size_t{side} * side> filled;
  const auto bit = [&](Cell at) { return (at.row - piece.row + 1) * side + at.col - piece.col + 1; };
  for (const Cell at : cells_of(piece, shapes)) filled.set(bit(at));
  const auto has = [&](Cell at) { return filled.test(bit(at)); };
  const float reach = gap + thickness;
  for (const Cell at : cells_of(piece, shapes)) {
    const Rect cell = port.rect_of(at);
    for (const int way : {-1, 1}) {
      // An edge runs on past an outer corner, and stops short of an inner one.
      const auto beyond = [&](Cell along, Cell out, float outer, float inner) {
        if (!has(at + along)) return outer;
        return has(at + along + out) ? -inner : 0.F;
      };
      if (const Cell out{way, 0}; !has(at + out)) {
        const float left = beyond({0, -1}, out, reach, gap);
        const float right = beyond({0, 1}, out, reach, gap);
        canvas.fill(
            {cell.x - left, way < 0 ? cell.y - reach : cell.bottom() + gap, cell.w + left + right, thickness},
            color);
      }
      if (const Cell out{0, way}; !has(at + out)) {
        const float top = beyond({-1, 0}, out, gap, reach);
        const float bottom = beyond({1, 0}, out, gap, reach);
        canvas.fill(
            {way < 0 ? cell.x - reach : cell.right() + gap, cell.y - top, thickness, cell.h + top + bottom},
            color);
      }
    }
  }
}

void draw_preview(Canvas& canvas, const Rect& area, ShapeId shape, const ShapeSet& shapes, Seat seat,
                  const Look& look, float opacity) {
  // One size for the whole set, so that a small shape looks small.
  Vec largest{4, 2};
  for (ShapeId other = 0; other < shapes.size(); ++other) {
    const Rect extent = Viewport{}.rect_of(Piece{other}, shapes);
    largest = {std::max(largest.x, extent.w), std::max(largest.y, extent.h)};
  }
  const float fitting = std::min({area.w / largest.x, area.h / largest.y, 20.F});
  Viewport port{{}, std::max(1.F, std::floor(fitting * canvas.scale())) / canvas.scale()};
  const Piece piece{shape};
  const Vec shift = area.centre() - port.rect_of(piece, shapes).centre();
  port.area = {std::round(shift.x * canvas.scale()) / canvas.scale(),
               std::round(shift.y * canvas.scale()) / canvas.scale()};
  for (const Cell at : cells_of(piece, shapes)) {
    if (look.classic) {
      canvas.frame(port.rect_of(at), 0, 1, faded(palette::white, opacity));
    } else {
      draw_tile(canvas, port.rect_of(at), seat, look, opacity);
    }
  }
}

}  // namespace interlace
