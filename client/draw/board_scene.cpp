#include "client/draw/board_scene.hpp"

#include "client/draw/board_layers.hpp"
#include "client/draw/close_up.hpp"
#include "client/draw/crates.hpp"
#include "client/draw/name_tags.hpp"
#include "client/draw/tiles.hpp"

namespace interlace {
namespace {

constexpr float pulse_seconds = 0.5F;

}  // namespace

void BoardScene::observe(const View& view, std::span<const Event> events, SeatSet steered, Time now) {
  motion_.observe(view, events, steered, now);
  effects_.observe(view, events, now);
  callouts_.observe(view, events, now);
}

Framing BoardScene::draw(Canvas& canvas, const Rect& area, const View& view, const Look& look, Time now) {
  Framing framing = look.focus ? frame_close_up(view.board, *look.focus, area, canvas.scale())
                               : camera_.frame(view, look, area, canvas.scale(), now);
  pulsing_ = false;
  for (const Viewport& port : framing.viewports) {
    draw_ground(canvas, port, view, look);
    canvas.clipped(port.area, [&] {
      draw_lanes(canvas, port, view, look);
      draw_settled(canvas, port, view, look);
      draw_docks(canvas, port, view);
      draw_ghosts(canvas, port, view, look);
    });
    canvas.clipped(port.area.inset(-3), [&] {
      draw_pieces(canvas, port, view, look, now);
      effects_.draw(canvas, port, view, look, now);
    });
    canvas.clipped(port.area.inset(-port.cell / 2),
                   [&] { effects_.draw_obstacles(canvas, port, view, now); });
    if (view.phase == Phase::playing) draw_name_tags(canvas, port, view, look, effects_, motion_, now);
    callouts_.draw(canvas, port, view, look, now);
  }
  if (view.phase == Phase::playing) callouts_.draw_announcement(canvas, framing.bounds, look, now);
  if (framing.minimap) draw_minimap(canvas, *framing.minimap, framing.viewports.front(), view, look);
  return framing;
}

bool BoardScene::animating(Time now) const {
  return pulsing_ || motion_.moving(now) || effects_.showing(now) || callouts_.showing(now) ||
         camera_.moving();
}

Viewport BoardScene::port_of(PieceId id, const Viewport& port, const Look& look, Time now) const {
  return look.reduced_motion ? port : port.shifted(motion_.offset(id, now));
}

void BoardScene::draw_pieces(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                             Time now) {
  for (const SeatView& seat : view.seats) {
    if (!seat.piece) continue;
    const Viewport moved_port = port_of(seat.seat, port, look, now);
    for (const Cell at : cells_of(*seat.piece, view.rules.pieces)) {
      const Rect cell = moved_port.rect_of(at);
      if (cell.overlaps(port.area)) draw_tile(canvas, cell, seat.seat, look);
    }
  }
  for (const Crate& crate : view.crates)
    draw_crate(canvas, port_of(crate_piece(crate.id), port, look, now), crate);
  if (view.phase != Phase::playing) return;
  for (const FallingPiece& falling : falling_pieces(view))
    draw_highlights(canvas, port_of(falling.id, port, look, now), falling, view, look, now);
  for (const Crate& crate : view.crates)
    draw_crate_signs(canvas, port_of(crate_piece(crate.id), port, look, now), crate, view);
}

void BoardScene::draw_highlights(Canvas& canvas, const Viewport& port, const FallingPiece& falling,
                                 const View& view, const Look& look, Time now) {
  const auto owner = owner_of_piece(falling.id);
  const ShapeSet& shapes = view.rules.pieces;
  const float line = std::clamp(port.cell / 10, 1.F, 3.F);
  if (owner && look.local.contains(*owner)) {
    draw_outline(canvas, port, falling.piece, shapes, line, palette::white, -line / 2);
    const float pulse = motion_.age(*owner, now) / pulse_seconds;
    if (pulse < 1) {
      pulsing_ = true;
      const float spread = look.reduced_motion ? line : pulse * port.cell * 0.45F;
      draw_outline(canvas, port, falling.piece, shapes, 1.5F * line, faded(palette::white, 1 - pulse),
                   spread);
    }
  }
  const auto contact = effects_.contact(falling, now);
  if (!contact) return;
  // The whole chain is ringed in the pusher's colour, or in red if it could not move.
  const Color ring = contact->refused ? palette::bad : seat_color(contact->by);
  draw_outline(canvas, port, falling.piece, shapes, 1.5F * line, faded(ring, contact->strength), -line / 2);
  if (contact->by == owner || contact->refused) return;
  const Color own = owner ? falling_color(*owner, look)
                          : body_color(*std::ranges::find(view.crates, falling.id - max_seats, &Crate::id));
  for (const Cell at : cells_of(falling.piece, shapes)) {
    const Rect cell = port.rect_of(at);
    // The arrow stands in for the seat's mark, on the piece's own colour.
    const Color face = mixed(own, palette::black, look.classic ? 0 : 0.11F);
    canvas.fill(cell.inset(port.cell * 0.22F), faded(face, contact->strength));
    canvas.sprite(arrow_of(contact->action), cell.inset(port.cell * 0.16F),
                  faded(palette::night, contact->strength));
  }
}

}  // namespace interlace
