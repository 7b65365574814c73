#include "client/draw/board/crates.hpp"

#include <algorithm>
#include <cmath>

#include "client/draw/board/guidance.hpp"
#include "client/draw/board/tiles.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

constexpr float smallest_sign = 13;

Rect square_at(Vec centre, float side) {
  return Rect{centre.x, centre.y}.centred(side, side);
}

void draw_sign(Canvas& canvas, const Rect& area, Sprite sprite, Color color) {
  canvas.rounded(area, area.w, palette::ink);
  canvas.sprite(sprite, area.inset(0.16F * area.w), color);
}

bool is_gold(const Crate& crate) {
  return !crate.dock && thing_of(crate.kind).is_cargo();
}

std::string artwork_name(const Crate& crate) {
  if (is_gold(crate)) return crate.weight > 1 ? "gold_safe" : "gold";
  return std::string{keyword_of(crate.kind)};
}

/// One for each who must push, lit with the marks of those who are there.
void draw_lamps(Canvas& canvas, const Viewport& port, const Crate& safe) {
  const Vec middle = middle_of(port, safe.piece);
  const float pitch = (safe.needs > 2 ? 0.52F : 0.66F) * port.cell;
  Rect slot = Rect{middle.x, middle.y + (safe.piece.shape == box_crate ? 0.5F * port.cell : 0)}.centred(
      pitch * real(safe.needs), pitch);
  auto lit = safe.behind.begin();
  for (int lamp = 0; lamp < safe.needs; ++lamp) {
    const Rect place = slot.cut_left(pitch);
    if (lit == SeatSet::end()) {
      canvas.art(artwork("lamp"), place);
    } else {
      canvas.art(artwork("lamp_glow"), place.inset(-0.5F * pitch));
      draw_owner(canvas, place, *lit);
      ++lit;
    }
  }
}

void draw_shortfall(Canvas& canvas, const Viewport& port, const Crate& safe, const Look& look) {
  if (safe.gap) canvas.art(artwork("gap"), port.rect_of(*safe.gap), 1, safe.move);
  const Rect body = port.rect_of(safe.piece, crate_shapes());
  const std::string count = look.tr("{} of {}", safe.behind.size(), safe.needs);
  const TextStyle style{std::max(smallest_sign, std::floor(0.6F * port.cell)), palette::night, Align::centre,
                        true};
  const Rect pill = Rect{body.centre().x, body.bottom() + style.size}.centred(
      canvas.width_of(count, style) + style.size, 1.4F * style.size);
  canvas.rounded(pill, pill.h, palette::gold);
  canvas.text(count, pill, style);
}

/// Whether a shut gate is what it would land on.
bool is_over_gate(const Crate& crate, const View& view) {
  const Piece stopped = moved(landing_of(crate, view.board), Action::down);
  return std::ranges::any_of(cells_of(stopped, crate_shapes()), [&](Cell at) {
    return !view.board.is_free(at) && ground_at(view.rules.stage, at) == Ground::gate;
  });
}

void draw_way_to_dock(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view,
                      bool is_guided) {
  const Rect body = port.rect_of(crate.piece, crate_shapes());
  const float side = sign_size(port);
  const Columns covered = columns_of(crate.piece, crate_shapes());
  const int to_right = crate.dock->first - covered.first;
  const int to_left = covered.last - crate.dock->last;
  const Rect below = square_at({body.centre().x, body.bottom() + 0.6F * side}, side);
  if (would_be_delivered(crate, view.board)) {
    const float line = std::clamp(port.cell / 10, 1.F, 3.F);
    draw_outline(canvas, port, crate.piece, crate_shapes(), line, palette::good, -line);
    draw_sign(canvas, below, Sprite::check, palette::good);
  } else if (to_right <= 0 && to_left <= 0) {
    if (is_over_gate(crate, view)) draw_sign(canvas, below, Sprite::lock, palette::accent);
  } else if (covered.last - covered.first > crate.dock->last - crate.dock->first && to_right >= 0 &&
             to_left >= 0) {
    // It covers its dock, and is too wide for it.
    draw_sign(canvas, below, Sprite::turn_cw, label_color(crate));
  } else if (is_guided) {
    const float x = to_right > 0 ? body.right() + 0.65F * side : body.x - 0.65F * side;
    draw_sign(canvas, square_at({x, body.centre().y}, side),
              to_right > 0 ? Sprite::arrow_right : Sprite::arrow_left, label_color(crate));
  }
}

}  // namespace

Color label_color(const Crate& crate) {
  return crate.owner ? seat_color(*crate.owner) : palette::docks[crate.id % palette::docks.size()];
}

Color body_color(const Crate& crate) {
  if (is_gold(crate)) return palette::gold;
  return crate.dock ? palette::wood : palette::flame;
}

float sign_size(const Viewport& port) {
  return std::max(smallest_sign, port.cell * 0.8F);
}

void draw_letter(Canvas& canvas, Vec centre, float side, const Crate& crate) {
  const Rect disc = square_at(centre, side);
  canvas.rounded(disc.inset(-std::max(1.F, side / 12)), side, palette::night);
  canvas.rounded(disc, side, label_color(crate));
  const std::string letter{static_cast<char>('A' + crate.id % 26)};
  canvas.text(letter, disc.inset(-2, 0), {side * 0.72F, palette::night, Align::centre, true});
}

void draw_owner(Canvas& canvas, const Rect& area, Seat seat) {
  canvas.rounded(area, area.w, palette::ink);
  canvas.rounded(area.inset(std::max(1.F, area.w / 12)), area.w, seat_color(seat));
  canvas.sprite(seat_mark(seat), area.inset(0.27F * area.w), palette::ink);
}

void draw_rope(Canvas& canvas, const Viewport& port, Vec from, float down_to, Color color) {
  const float line = std::clamp(port.cell / 9, 1.F, 5.F);
  const Rect rope{from.x - line / 2, from.y, line, down_to - from.y};
  canvas.fill(rope.inset(-line / 2, 0), palette::ink);
  canvas.fill(rope, color);
}

Vec middle_of(const Viewport& port, const Piece& crate) {
  const Vec middle = port.rect_of(crate, crate_shapes()).centre();
  const auto cells = cells_of(crate, crate_shapes());
  const auto distance = [&](Cell at) {
    const Vec off = port.rect_of(at).centre() - middle;
    return std::max(std::abs(off.x), std::abs(off.y));
  };
  const Cell nearest = std::ranges::min(cells, {}, distance);
  return distance(nearest) < 0.6F * port.cell ? middle : port.rect_of(nearest).centre();
}

void draw_crate_body(Canvas& canvas, const Viewport& port, const Crate& crate, float opacity) {
  const std::string name = artwork_name(crate);
  const Artwork& whole = artwork(name);
  const Action facing = crate.kind == ThingKind::ram ? crate.move : Action::right;
  if (crate.piece.shape == box_crate) {
    canvas.art(whole, port.rect_of(crate.piece, crate_shapes()), opacity, facing);
    return;
  }
  const Artwork* part = find_artwork(name + "_cell");
  for (const Cell at : cells_of(crate.piece, crate_shapes()))
    canvas.art(part != nullptr ? *part : whole, port.rect_of(at), opacity, facing);
  if (crate.kind == ThingKind::cog)
    canvas.art(whole, square_at(middle_of(port, crate.piece), 1.7F * port.cell), opacity);
}

void draw_crate(Canvas& canvas, const Viewport& port, const Crate& crate) {
  if (!port.rect_of(crate.piece, crate_shapes()).inset(-port.cell).overlaps(port.area)) return;
  draw_crate_body(canvas, port, crate);
  if (crate.cracks > 0) {
    const Artwork& crack = artwork(crate.cracks == 1 ? "crack_1" : "crack_2");
    if (crate.piece.shape == box_crate) {
      canvas.art(crack, port.rect_of(crate.piece, crate_shapes()));
    } else {
      for (const Cell at : cells_of(crate.piece, crate_shapes())) canvas.art(crack, port.rect_of(at));
    }
  }
  if (crate.weight > 1) draw_lamps(canvas, port, crate);
  if (crate.owner)
    draw_owner(canvas, square_at(middle_of(port, crate.piece), 1.2F * port.cell), *crate.owner);
}

void draw_crate_signs(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view,
                      const Look& look) {
  if (!port.rect_of(crate.piece, crate_shapes()).overlaps(port.area)) return;
  const float side = sign_size(port);
  // On a corner, which leaves the drawing to be seen.
  const Rect first = port.rect_of(*cells_of(crate.piece, crate_shapes()).begin());
  const Vec corner{first.x + 0.15F * port.cell,
                   std::max(first.y + 0.15F * port.cell, port.area.y + side / 2)};
  if (crate.dock) {
    draw_way_to_dock(canvas, port, crate, view, guided_crates(view, look.local).contains(crate.id));
    if (needs_letters(view)) draw_letter(canvas, corner, side, crate);
  } else if (const auto team = team_under(crate.piece, view.teams)) {
    draw_team_disc(canvas, square_at(corner, side + 4), *team);
  }
  if (!crate.behind.empty() && crate.behind.size() < crate.needs) draw_shortfall(canvas, port, crate, look);
}

}  // namespace interlace
