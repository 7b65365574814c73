#include "client/draw/board/crates.hpp"

#include "client/draw/board/tiles.hpp"

namespace interlace {
namespace {

constexpr float smallest_braced_cell = 7;
constexpr float smallest_sign = 13;

float sign_size(const Viewport& port) {
  return std::max(smallest_sign, port.cell * 0.95F);
}

Rect square_at(Vec centre, float side) {
  return Rect{centre.x, centre.y}.centred(side, side);
}

void draw_letter(Canvas& canvas, const Rect& disc, const Crate& crate) {
  canvas.rounded(disc.inset(-1), disc.w, palette::night);
  canvas.rounded(disc, disc.w, label_color(crate));
  const std::string letter{static_cast<char>('A' + crate.id % 26)};
  canvas.text(letter, disc.inset(-2, 0), {disc.h * 0.72F, palette::night, Align::centre, true});
}

/// The middle of the crate's cells, or the nearest of them where that is a nook.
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

/// The top of what is settled in the column, or the floor.
int surface_row(const Board& board, int col) {
  int row = 0;
  while (board.is_free({row, col})) ++row;
  return row;
}

void draw_dock(Canvas& canvas, const Viewport& port, const Board& board, const Crate& crate) {
  const Columns dock{std::max(0, crate.dock->first), std::min(board.width(), crate.dock->last)};
  const Rect whole = port.rect_of(dock);
  if (dock.first >= dock.last || !whole.overlaps(port.area)) return;
  const Color color = label_color(crate);
  const float line = std::clamp(port.cell / 10, 1.F, 2.F);
  // The pads of docks that overlap are of different heights, so that each shows.
  const float pad = std::max(2.F, port.cell * (0.18F + 0.09F * real(crate.id % 3)));
  float highest = port.area.bottom();
  for (int col = dock.first; col < dock.last; ++col) {
    Rect beam = port.rect_of(Columns{col, col + 1});
    beam.h = real(surface_row(board, col)) * port.cell;
    highest = std::min(highest, beam.bottom());
    canvas.gradient(beam, faded(color, 0.04F), faded(color, 0.24F));
    if (col == dock.first) draw_dashes(canvas, {beam.x, beam.y, line, beam.h}, port.cell, faded(color, 0.7F));
    if (col == dock.last - 1)
      draw_dashes(canvas, {beam.right() - line, beam.y, line, beam.h}, port.cell, faded(color, 0.7F));
    canvas.fill(beam.cut_bottom(pad), color);
  }
  const float side = 1.25F * sign_size(port);
  const float y = std::max(port.area.y + side, highest - pad - side * (0.75F + 1.1F * real(crate.id % 2)));
  draw_letter(canvas, square_at({whole.centre().x, y}, side), crate);
}

void draw_crate_ghost(Canvas& canvas, const Viewport& port, const Board& board, const Crate& crate) {
  const auto fits = [&](const Piece& piece) {
    return std::ranges::all_of(cells_of(piece, crate_shapes()), [&](Cell at) { return board.is_free(at); });
  };
  Piece ghost = crate.piece;
  while (fits(moved(ghost, Action::down))) ++ghost.row;
  for (const Cell at : cells_of(ghost, crate_shapes()))
    canvas.sprite(Sprite::brace, port.rect_of(at), faded(body_color(crate), 0.3F));
}

}  // namespace

Color body_color(const Crate& crate) {
  return crate.dock ? palette::wood : palette::gold;
}

Color label_color(const Crate& crate) {
  return crate.dock ? palette::docks[crate.id % palette::docks.size()] : palette::wood;
}

void draw_docks(Canvas& canvas, const Viewport& port, const View& view) {
  if (view.phase != Phase::playing) return;
  for (const Crate& crate : view.crates) {
    if (port.rect_of(crate.piece, crate_shapes()).overlaps(port.area))
      draw_crate_ghost(canvas, port, view.board, crate);
  }
  for (const Crate& crate : view.crates) {
    if (crate.dock) draw_dock(canvas, port, view.board, crate);
  }
}

void draw_crate(Canvas& canvas, const Viewport& port, const Crate& crate) {
  const Color body = body_color(crate);
  for (const Cell at : cells_of(crate.piece, crate_shapes())) {
    canvas.fill(port.rect_of(at), body);
    if (port.cell >= smallest_braced_cell)
      canvas.sprite(Sprite::brace, port.rect_of(at), mixed(body, palette::black, 0.45F));
  }
  const bool docked = crate.dock && is_within(crate.piece, *crate.dock);
  const float line = std::clamp(port.cell / 8, 1.F, 4.F);
  draw_outline(canvas, port, crate.piece, crate_shapes(), line, docked ? palette::good : label_color(crate),
               -line);
}

void draw_crate_signs(Canvas& canvas, const Viewport& port, const Crate& crate, const View& view) {
  const Rect body = port.rect_of(crate.piece, crate_shapes());
  if (!body.overlaps(port.area)) return;
  const float side = sign_size(port);
  const Rect middle = square_at(middle_of(port, crate.piece), side);
  if (!crate.dock) {
    if (const auto team = team_under(crate.piece, view.teams))
      draw_team_disc(canvas, middle.inset(-2), *team);
    return;
  }
  draw_letter(canvas, middle, crate);
  const Columns covered = columns_of(crate.piece, crate_shapes());
  const int to_right = crate.dock->first - covered.first;
  const int to_left = covered.last - crate.dock->last;
  if (to_right <= 0 && to_left <= 0) {
    canvas.sprite(Sprite::check, square_at({body.centre().x, body.bottom() + 0.6F * side}, side),
                  palette::good);
  } else if (covered.last - covered.first > crate.dock->last - crate.dock->first && to_right >= 0 &&
             to_left >= 0) {
    // It covers its dock, and is too wide for it.
    canvas.sprite(Sprite::turn_cw, square_at({body.centre().x, body.bottom() + 0.6F * side}, side),
                  label_color(crate));
  } else {
    const float x = to_right > 0 ? body.right() + 0.65F * side : body.x - 0.65F * side;
    canvas.sprite(to_right > 0 ? Sprite::arrow_right : Sprite::arrow_left,
                  square_at({x, body.centre().y}, side), label_color(crate));
  }
}

}  // namespace interlace
