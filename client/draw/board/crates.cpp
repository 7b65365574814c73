#include "client/draw/board/crates.hpp"

#include "client/draw/board/tiles.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

constexpr float smallest_sign = 13;

Rect square_at(Vec centre, float side) {
  return Rect{centre.x, centre.y}.centred(side, side);
}

bool is_gold(const Crate& crate) {
  return !crate.dock && thing_of(crate.kind).is_cargo();
}

std::string artwork_name(const Crate& crate) {
  if (is_gold(crate)) return crate.weight > 1 ? "gold_safe" : "gold";
  return std::string{keyword_of(crate.kind)};
}

/// One for each who must push, lit in the colours of those who are there.
void draw_lamps(Canvas& canvas, const Viewport& port, const Crate& safe) {
  const Vec middle = middle_of(port, safe.piece);
  const float pitch = 0.46F * port.cell;
  Rect slot = Rect{middle.x, middle.y + (safe.piece.shape == box_crate ? 0.52F * port.cell : 0)}.centred(
      pitch * real(safe.needs), pitch);
  canvas.rounded(slot.inset(-1), pitch, palette::night);
  auto lit = safe.behind.begin();
  for (int lamp = 0; lamp < safe.needs; ++lamp) {
    const Rect place = slot.cut_left(pitch);
    if (lit == SeatSet::end()) {
      canvas.sprite(Sprite::ring, place.inset(0.1F * pitch), palette::dim);
    } else {
      canvas.sprite(Sprite::disc, place.inset(-0.08F * pitch), seat_color(*lit));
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

void draw_way_to_dock(Canvas& canvas, const Viewport& port, const Crate& crate) {
  const Rect body = port.rect_of(crate.piece, crate_shapes());
  const float side = sign_size(port);
  const Columns covered = columns_of(crate.piece, crate_shapes());
  const int to_right = crate.dock->first - covered.first;
  const int to_left = covered.last - crate.dock->last;
  const Rect below = square_at({body.centre().x, body.bottom() + 0.6F * side}, side);
  if (to_right <= 0 && to_left <= 0) {
    canvas.sprite(Sprite::check, below, palette::good);
  } else if (covered.last - covered.first > crate.dock->last - crate.dock->first && to_right >= 0 &&
             to_left >= 0) {
    // It covers its dock, and is too wide for it.
    canvas.sprite(Sprite::turn_cw, below, label_color(crate));
  } else {
    const float x = to_right > 0 ? body.right() + 0.65F * side : body.x - 0.65F * side;
    canvas.sprite(to_right > 0 ? Sprite::arrow_right : Sprite::arrow_left,
                  square_at({x, body.centre().y}, side), label_color(crate));
  }
}

}  // namespace

Color label_color(const Crate& crate) {
  return palette::docks[crate.id % palette::docks.size()];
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
  if (crate.dock && is_within(crate.piece, *crate.dock)) {
    const float line = std::clamp(port.cell / 10, 1.F, 3.F);
    draw_outline(canvas, port, crate.piece, crate_shapes(), line, palette::good, -line);
  }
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
    draw_letter(canvas, corner, side, crate);
    draw_way_to_dock(canvas, port, crate);
  } else if (const auto team = team_under(crate.piece, view.teams)) {
    draw_team_disc(canvas, square_at(corner, side + 4), *team);
  }
  if (!crate.behind.empty() && crate.behind.size() < crate.needs) draw_shortfall(canvas, port, crate, look);
}

}  // namespace interlace
