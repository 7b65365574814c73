#include "client/draw/board_scene.hpp"

#include "client/draw/board/crates.hpp"
#include "client/draw/board/layers.hpp"
#include "client/draw/board/machinery.hpp"
#include "client/draw/board/ships.hpp"
#include "client/draw/board/tiles.hpp"

namespace interlace {
namespace {

constexpr float pulse_seconds = 0.5F;

}  // namespace

void BoardScene::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                         SeatSet steered, Time now) {
  motion_.observe(view, events, steered, now);
  shapes_.observe(view, events);
  event_effects_.observe(view, events, limit_, now);
  moment_effects_.observe(view, events, moments, limit_, now);
  callouts_.observe(view, moments, now);
  ticker_.observe(view, moments, now);
}

Framing BoardScene::draw(Canvas& canvas, const Rect& area, const View& view, const Look& look, Time now) {
  Framing framing = look.focus ? frame_close_up(view.board, *look.focus, area, canvas.scale())
                               : camera_.frame(view, look, area, canvas.scale(), now);
  pulsing_ = is_machinery_moving(view, look);
  for (Viewport& port : framing.viewports) {
    port = port.shifted({0, moment_effects_.jolt(look, now)});
    draw_board(canvas, port, view, look, now);
  }
  callouts_.draw(canvas, framing, view, look, now);
  for (const Viewport& port : framing.viewports) {
    // Pieces pass in front of words, which must never hide the play.
    if (!look.classic)
      canvas.clipped(port.area.inset(-3), [&] { draw_pieces(canvas, port, view, look, now); });
    canvas.clipped(port.area.inset(-port.cell / 2),
                   [&] { event_effects_.draw_obstacles(canvas, port, view, now); });
    if (view.phase == Phase::playing)
      tags_.draw(canvas, port, view, look, {&event_effects_, &motion_, callouts_.taken()}, now);
  }
  if (framing.minimap) draw_minimap(canvas, *framing.minimap, framing.viewports, view, look);
  return framing;
}

bool BoardScene::animating(Time now) const {
  return pulsing_ || motion_.moving(now) || event_effects_.showing(now) || moment_effects_.showing(now) ||
         callouts_.showing(now) || camera_.moving();
}

void BoardScene::draw_board(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                            Time now) {
  draw_ground(canvas, port, view, look);
  if (!look.classic && !look.puzzle && view.phase == Phase::playing &&
      draw_danger(canvas, port, view, look, now))
    pulsing_ = true;
  canvas.clipped(port.area, [&] {
    draw_lanes(canvas, port, view, look);
    moment_effects_.draw_behind(canvas, port, view, look, now);
    draw_settled(canvas, port, view, look, shapes_);
    draw_machinery(canvas, port, view, look);
    draw_docks(canvas, port, view, look);
    draw_ghosts(canvas, port, view, look);
    moment_effects_.draw_in_front(canvas, port, view, look, now);
  });
  canvas.clipped(port.area.inset(-3), [&] {
    if (look.classic) draw_pieces(canvas, port, view, look, now);
    event_effects_.draw(canvas, port, view, look, now);
  });
}

Viewport BoardScene::port_of(PieceId id, const Viewport& port, const Look& look, Time now) const {
  return look.reduced_motion ? port : port.shifted(motion_.offset(id, now) + event_effects_.shake(id, now));
}

void BoardScene::draw_pieces(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                             Time now) {
  std::vector<FallingPiece> pieces = falling_pieces(view);
  std::erase_if(pieces, [&](const FallingPiece& it) {
    return !port.rect_of(Columns{it.piece.col - box_size, it.piece.col + 2 * box_size}).overlaps(port.area);
  });
  for (const Crate& crate : view.crates)
    draw_hook(canvas, port_of(crate_piece(crate.id), port, look, now), crate, view, look);
  for (const auto& [id, piece, serial] : pieces) {
    if (look.classic || !owner_of_piece(id) || look.loose.contains(id)) continue;
    draw_halo(canvas, port_of(id, port, look, now), piece, view.rules.pieces,
              piece_color(id, piece.shape, view, look));
  }
  for (const auto& [id, piece, serial] : pieces) {
    if (owner_of_piece(id)) draw_piece(canvas, port_of(id, port, look, now), id, piece, view, look);
  }
  for (const Crate& crate : view.crates)
    draw_crate(canvas, port_of(crate_piece(crate.id), port, look, now), crate);
  if (view.phase != Phase::playing) return;
  for (const FallingPiece& falling : pieces)
    draw_highlights(canvas, port_of(falling.id, port, look, now), falling, view, look, now);
  for (const Crate& crate : view.crates)
    draw_crate_signs(canvas, port_of(crate_piece(crate.id), port, look, now), crate, view, look);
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
  const auto contact = event_effects_.contact(falling, now);
  if (!contact) return;
  // The whole chain is ringed in the pusher's colour, or in red if it could not move.
  const Color ring = contact->refused ? palette::bad : seat_color(contact->by);
  draw_outline(canvas, port, falling.piece, shapes, 1.5F * line, faded(ring, contact->strength), -line / 2);
  // Arrows would hide a crate's lamps and cracks.
  if (!owner || contact->by == owner || contact->refused) return;
  const Color own = piece_color(*owner, falling.piece.shape, view, look);
  for (const Cell at : cells_of(falling.piece, shapes)) {
    const Rect cell = port.rect_of(at);
    // The arrow stands in for the seat's mark, on the piece's own colour.
    const Color face = look.classic ? own : mixed(own, rgb(0xB0B0B0), 0.25F);
    canvas.fill(cell.inset(port.cell * 0.22F), faded(face, contact->strength));
    canvas.sprite(arrow_of(contact->action), cell.inset(port.cell * 0.16F),
                  faded(palette::night, contact->strength));
  }
}

}  // namespace interlace
