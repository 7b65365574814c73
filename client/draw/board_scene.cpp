#include "client/draw/board_scene.hpp"

#include "client/draw/board/crates.hpp"
#include "client/draw/board/ground.hpp"
#include "client/draw/board/layers.hpp"
#include "client/draw/board/machinery.hpp"
#include "client/draw/board/piece_layer.hpp"
#include "client/draw/board/ships.hpp"
#include "client/draw/scenery.hpp"

namespace interlace {

void BoardScene::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                         SeatSet steered, Time now) {
  motion_.observe(view, events, steered, now);
  shapes_.observe(view, events);
  event_effects_.observe(view, events, limit_, now);
  moment_effects_.observe(view, events, moments, limit_, now);
  fleet_.observe(view, events, now);
  callouts_.observe(view, moments, now);
  ticker_.observe(view, moments, now);
}

Framing BoardScene::draw(Canvas& canvas, const Rect& area, const View& view, const Look& look, Time now) {
  Framing framing = look.focus ? frame_close_up(view.board, *look.focus, area, canvas.scale())
                               : camera_.frame(view, look, area, canvas.scale(), now);
  Look board_look = look;
  board_look.fills_screen =
      look.fills_screen && !look.classic && draw_surroundings(canvas, framing.viewports, view, look);
  const bool rains = board_look.fills_screen && !look.reduced_motion && look.tick && view.running() &&
                     has_rain(harbour_of(view));
  pulsing_ = rains || is_machinery_moving(view, look);
  for (Viewport& port : framing.viewports) {
    port = port.shifted({0, moment_effects_.jolt(look, now)});
    draw_board(canvas, port, view, board_look, now);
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
         callouts_.showing(now) || camera_.moving() || fleet_.moving(now);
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
    draw_kerbs(canvas, port, view);
    draw_machinery(canvas, port, view, look);
    draw_docks(canvas, port, view, look, fleet_, now);
    draw_ghosts(canvas, port, view, look);
    moment_effects_.draw_in_front(canvas, port, view, look, now);
  });
  canvas.clipped(port.area.inset(-3), [&] {
    if (look.classic) draw_pieces(canvas, port, view, look, now);
    event_effects_.draw(canvas, port, view, look, now);
  });
}

void BoardScene::draw_pieces(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                             Time now) {
  const PieceLayer pieces{&view, &look, &motion_, &event_effects_, now};
  const auto port_of = [&](const Crate& crate) { return pieces.port_of(crate_piece(crate.id), port); };
  for (const Crate& crate : view.crates) draw_hook(canvas, port_of(crate), crate, view, look);
  for (const Crate& crate : view.crates) draw_crate(canvas, port_of(crate), crate);
  if (pieces.draw(canvas, port)) pulsing_ = true;
  if (view.phase != Phase::playing) return;
  for (const Crate& crate : view.crates) draw_crate_signs(canvas, port_of(crate), crate, view, look);
}

}  // namespace interlace
