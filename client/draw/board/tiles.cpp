#include "client/draw/board/tiles.hpp"

#include <algorithm>
#include <cmath>

#include "client/draw/board/body_brush.hpp"
#include "common/game/stage.hpp"

namespace interlace {
namespace {

constexpr float smallest_marked_cell = 9;

void draw_mark(Canvas& canvas, const Rect& cell, Seat seat, float opacity) {
  if (cell.w >= smallest_marked_cell)
    canvas.sprite(seat_mark(seat), cell.inset(cell.w * 0.26F), faded(palette::black, 0.55F * opacity));
}

}  // namespace

Color player_color(Seat seat, const View& view) {
  const SeatView* player = view.teams.empty() ? nullptr : view.find(seat);
  return player != nullptr && player->team ? team_color(*player->team) : seat_color(seat);
}

Color falling_color(Seat seat, const Look& look) {
  if (look.loose.contains(seat)) return rgb(0xC2A98A);
  return look.classic ? palette::classic_falling : seat_color(seat);
}

bool is_colored_by_shape(const View& view, const Look& look) {
  return view.seats.size() == 1 && !view.is_yard && !look.classic && look.loose.empty();
}

Color piece_color(Seat seat, ShapeId shape, const View& view, const Look& look) {
  if (look.classic || look.loose.contains(seat)) return falling_color(seat, look);
  return is_colored_by_shape(view, look) ? shape_color(shape) : player_color(seat, view);
}

Dockhand dockhand_of(Seat seat, const Piece& piece, const View& view, const Look& look) {
  Dockhand hand{view.rules.pieces[piece.shape].rotations[piece.rotation],
                piece_color(seat, piece.shape, view, look)};
  if (!is_colored_by_shape(view, look) && !look.loose.contains(seat)) hand.mark = seat_mark(seat);
  return hand;
}

void draw_tile(Canvas& canvas, const Rect& cell, Seat seat, const Look& look, float opacity) {
  const Color color = falling_color(seat, look);
  if (look.classic) {
    canvas.fill(cell.inset(cell.w > smallest_marked_cell ? 0.5F : 0), faded(color, opacity));
  } else {
    BodyBrush{canvas, cell.w}.paint(cell, {}, faded(color, opacity));
  }
  if (!look.loose.contains(seat)) draw_mark(canvas, cell, seat, opacity);
}

void draw_piece(Canvas& canvas, const Viewport& port, Seat seat, const Piece& piece, const View& view,
                const Look& look, float opacity) {
  if (look.classic) {
    for (const Cell at : cells_of(piece, view.rules.pieces))
      draw_tile(canvas, port.rect_of(at), seat, look, opacity);
    return;
  }
  Dockhand hand = dockhand_of(seat, piece, view, look);
  hand.color = faded(hand.color, opacity);
  draw_dockhand(canvas, port.shifted({real(piece.col), real(piece.row)}), hand);
}

void draw_badge(Canvas& canvas, const Rect& area, Seat seat, float opacity) {
  const float size = std::min(area.w, area.h);
  canvas.sprite(Sprite::tile, area, faded(seat_color(seat), opacity));
  draw_mark(canvas, area.centred(size, size), seat, opacity);
}

void draw_team_disc(Canvas& canvas, const Rect& area, Team team) {
  canvas.rounded(area, area.w, palette::night);
  canvas.sprite(team_mark(team), area.inset(area.w * 0.12F), team_color(team));
}

void draw_stars(Canvas& canvas, const Rect& area, int earned) {
  const float side = std::min(area.h, area.w / max_stars);
  Rect rest = area.centred(max_stars * side, side);
  for (int star = 0; star < max_stars; ++star)
    canvas.sprite(Sprite::star, rest.cut_left(side).inset(1),
                  star < earned ? palette::gold : faded(palette::faint, 0.55F));
}

void draw_dashes(Canvas& canvas, Rect line, float period, Color color) {
  while (line.h >= period / 2) canvas.fill(line.cut_top(period).inset(0, period / 4), color);
}

void draw_outline(Canvas& canvas, const Viewport& port, const Piece& piece, const ShapeSet& shapes,
                  float thickness, Color color, float gap) {
  const auto has = [&](Cell at) {
    return std::ranges::binary_search(shapes[piece.shape].rotations[piece.rotation],
                                      at + Cell{-piece.row, -piece.col});
  };
  const float reach = gap + thickness;
  // An edge runs on past an outer corner, and stops short of an inner one.
  const auto beyond = [&](Cell next, Cell out, float outer, float inner) {
    if (!has(next)) return outer;
    return has(next + out) ? -inner : 0.F;
  };
  for (const Cell at : cells_of(piece, shapes)) {
    const Rect cell = port.rect_of(at);
    for (const auto& [out, y] : {std::pair{Cell{-1, 0}, cell.y - reach}, {{1, 0}, cell.bottom() + gap}}) {
      if (has(at + out)) continue;
      const float left = beyond(at + Cell{0, -1}, out, reach, gap);
      canvas.fill({cell.x - left, y, cell.w + left + beyond(at + Cell{0, 1}, out, reach, gap), thickness},
                  color);
    }
    for (const auto& [out, x] : {std::pair{Cell{0, -1}, cell.x - reach}, {{0, 1}, cell.right() + gap}}) {
      if (has(at + out)) continue;
      const float top = beyond(at + Cell{-1, 0}, out, gap, reach);
      canvas.fill({x, cell.y - top, thickness, cell.h + top + beyond(at + Cell{1, 0}, out, gap, reach)},
                  color);
    }
  }
}

void draw_preview(Canvas& canvas, const Rect& area, ShapeId shape, const View& view, Seat seat,
                  const Look& look, float opacity) {
  const ShapeSet& shapes = view.rules.pieces;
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
  if (!look.classic) {
    draw_piece(canvas, port, seat, piece, view, look, opacity);
    return;
  }
  for (const Cell at : cells_of(piece, shapes))
    canvas.frame(port.rect_of(at), 0, 1, faded(palette::white, opacity));
}

}  // namespace interlace
