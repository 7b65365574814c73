#include "client/draw/board/layers.hpp"

#include "client/draw/board/body_brush.hpp"
#include "client/draw/board/crates.hpp"
#include "client/draw/board/heap.hpp"
#include "client/draw/board/tiles.hpp"
#include "common/game/field.hpp"

namespace interlace {
namespace {

void draw_water(Canvas& canvas, const Viewport& port, const View& view) {
  if (!view.rules.stage) return;
  const Stage& stage = *view.rules.stage;
  const Artwork& water = artwork("water");
  const Columns shown = port.columns(view.board);
  const int width = stage.bay.width();
  for (int bay = shown.first / width * width; bay < shown.last; bay += width) {
    for (const Cell at : stage.water) canvas.art(water, port.rect_of(at + Cell{0, bay}));
  }
}

void draw_classic_ghost(Canvas& canvas, const Viewport& port, const Piece& ghost, const View& view,
                        std::optional<Seat> local) {
  const Color color = palette::classic_falling;
  for (const Cell at : cells_of(ghost, view.rules.pieces)) {
    const Rect cell = port.rect_of(at);
    canvas.fill(cell, faded(color, local ? 0.24F : 0.12F));
    if (local) canvas.sprite(seat_mark(*local), cell.inset(cell.w * 0.32F), faded(color, 0.7F));
  }
  if (local) draw_outline(canvas, port, ghost, view.rules.pieces, 2, color, -2);
}

}  // namespace

Color level_color(int level) {
  // No yellow or orange, which turn brown on a dark ground.
  constexpr std::array tints{rgb(0xFF5D8F), rgb(0x4D8DFF), rgb(0xA974FF),
                             rgb(0x2FD4E8), rgb(0xFF7AD9), rgb(0x2EE6A8)};
  return tints[std::max(0, level) % tints.size()];
}

void draw_settled(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                  const SettledShapes& shapes) {
  draw_water(canvas, port, view);
  draw_heap(canvas, port, view, look, shapes);
}

void draw_lanes(Canvas& canvas, const Viewport& port, const View& view, const Look& look) {
  const auto every = view.rules.lane_ticks;
  if (!every || view.phase != Phase::playing) return;
  const bool soon = *every - view.tick % *every <= lane_warning_ticks;
  for (const Seat seat : view.in_round()) {
    Rect lane = port.rect_of(view.lane(seat)).inset(1, 0);
    if (!lane.overlaps(port.area)) continue;
    const Color color = seat_color(seat);
    if (look.local.contains(seat)) canvas.gradient(lane, faded(color, 0.16F), faded(color, 0));
    canvas.fill(lane.cut_top(std::max(2.F, port.cell / 5)), color);
    if (soon) canvas.sprite(Sprite::arrow_right, lane.cut_top(port.cell).cut_right(port.cell), color);
  }
}

void draw_ghosts(Canvas& canvas, const Viewport& port, const View& view, const Look& look) {
  if (view.phase != Phase::playing || view.is_yard) return;
  const Field field{view.board, view.rules.pieces};
  for (const SeatView& seat : view.seats) {
    if (!seat.piece || !port.rect_of(*seat.piece, field.shapes()).overlaps(port.area)) continue;
    const bool local = look.local.contains(seat.seat);
    const Piece ghost = field.landing(*seat.piece);
    if (look.classic) {
      draw_classic_ghost(canvas, port, ghost, view, local ? std::optional{seat.seat} : std::nullopt);
      continue;
    }
    const Dockhand hand = dockhand_of(seat.seat, ghost, view, look);
    const Viewport box = port.shifted({real(ghost.col), real(ghost.row)});
    if (!local) {
      for (const Cell at : hand.cells) canvas.fill(box.rect_of(at), faded(hand.color, 0.13F));
      continue;
    }
    BodyBrush brush{canvas, port.cell};
    for (const Cell at : hand.cells)
      brush.wash(box.rect_of(at), joins_within(hand.cells, at), faded(hand.color, 0.28F));
    draw_rim(canvas, box, hand, hand.color, 0);
  }
}

void draw_minimap(Canvas& canvas, const Rect& area, std::span<const Viewport> ports, const View& view,
                  const Look& look) {
  const Board& board = view.board;
  canvas.frame(area.inset(-3), 4, 1, look.classic ? palette::classic_border : palette::edge);
  canvas.fill(area.inset(-2), palette::well);
  const Vec cell{area.w / real(board.width()), area.h / real(board.height())};
  const auto rect_of = [&](Cell at, int columns) {
    return Rect{area.x + real(at.col) * cell.x, area.y + real(at.row) * cell.y, real(columns) * cell.x,
                cell.y};
  };
  for (Team team = 0; team < std::ssize(view.teams); ++team) {
    for (const auto [first, last] : view.teams[team].ground)
      canvas.fill({rect_of({0, first}, 0).x, area.y, real(last - first) * cell.x, area.h},
                  faded(team_color(team), 0.2F));
  }
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0, start = 0; col <= board.width(); ++col) {
      if (col < board.width() && board.at({row, col}) != Tile::empty) continue;
      if (col > start) canvas.fill(rect_of({row, start}, col - start), palette::faint);
      start = col + 1;
    }
  }
  for (const SeatView& seat : view.seats) {
    if (!seat.piece) continue;
    const Color color = look.local.contains(seat.seat)
                            ? palette::white
                            : piece_color(seat.seat, seat.piece->shape, view, look);
    for (const Cell at : cells_of(*seat.piece, view.rules.pieces)) canvas.fill(rect_of(at, 1), color);
  }
  for (const Crate& crate : view.crates) {
    for (const Cell at : cells_of(crate.piece, crate_shapes()))
      canvas.fill(rect_of(at, 1).inset(-1), body_color(crate));
  }
  for (const Viewport& port : ports) {
    const Rect shown{area.x + port.first_col * cell.x, area.y, port.area.w / port.cell * cell.x, area.h};
    canvas.frame(shown.inset(-3), 4, 2, palette::accent);
  }
}

}  // namespace interlace
