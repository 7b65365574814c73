#include "client/screens/hud/game_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "client/draw/board/camera.hpp"
#include "client/draw/board/crates.hpp"
#include "client/draw/board/layers.hpp"
#include "client/draw/board/machinery.hpp"
#include "client/draw/board/ships.hpp"
#include "client/draw/board/tiles.hpp"
#include "common/game/game_picture.hpp"

namespace interlace {
namespace {

constexpr Duration picture_step = 220ms;

/// Every picture is in the thick of it then.
constexpr int still_beat = 5;

void draw_picture_event(Canvas& canvas, const Viewport& port, const Event& event, const View& view) {
  if (const auto* cleared = std::get_if<Cleared>(&event)) {
    for (const int row : cleared->rows)
      canvas.gradient({port.area.x, port.rect_of(Cell{row, 0}).y, port.area.w, port.cell}, palette::gold,
                      faded(palette::accent, 0.6F));
  } else if (const auto* delivered = std::get_if<Delivered>(&event)) {
    canvas.sprite(Sprite::star, port.rect_of(delivered->piece, crate_shapes()).inset(-port.cell / 4),
                  palette::gold);
  } else if (const auto* pushed = std::get_if<Pushed>(&event)) {
    const auto& piece = view.find(pushed->seat)->piece;
    if (piece) draw_outline(canvas, port, *piece, view.rules.pieces, 1.5F, palette::white);
  }
}

}  // namespace

std::int64_t picture_beat(Time now, bool reduced_motion) {
  return reduced_motion ? still_beat : now.time_since_epoch() / picture_step;
}

void draw_game_picture(Canvas& canvas, const Rect& area, Preset preset, const Look& look, std::int64_t beat) {
  const auto& frames = picture_of(preset);
  const auto& [view, events] = frames[static_cast<std::size_t>(beat % std::ssize(frames))];
  const Viewport port = frame_whole(view.board, area.inset(4), canvas.scale()).viewports.front();
  if (look.classic) canvas.fill(port.area, palette::black);
  draw_ground(canvas, port, view, look);
  canvas.clipped(port.area, [&] {
    draw_settled(canvas, port, view, look);
    draw_docks(canvas, port, view, look);
    for (const SeatView& seat : view.seats) {
      if (!seat.piece) continue;
      for (const Cell at : cells_of(*seat.piece, view.rules.pieces))
        draw_tile(canvas, port.rect_of(at), seat.seat, look);
    }
    for (const Crate& crate : view.crates) {
      draw_hook(canvas, port, crate, view, look);
      draw_crate(canvas, port, crate);
      if (!crate.dock) draw_crate_signs(canvas, port, crate, view, look);
    }
    for (const Event& event : events) draw_picture_event(canvas, port, event, view);
  });
}

void draw_custom_picture(Canvas& canvas, const Rect& area, std::int64_t beat) {
  constexpr int sliders = 3;
  constexpr int stops = 8;
  Rect rest = area.centred(std::min(area.w, 1.5F * area.h), area.h);
  canvas.rounded(rest, 6, palette::well);
  canvas.frame(rest, 6, 2, palette::edge);
  rest = rest.inset(area.h / 5, area.h / 8);
  const float height = rest.h / sliders;
  for (int index = 0; index < sliders; ++index) {
    const Rect track = rest.cut_top(height).centred(rest.w, height / 4);
    // There and back, each at its own pace.
    const auto stop = std::abs((beat / (index + 1) + 5 * index) % (2 * stops) - stops);
    const Rect filled{track.x, track.y, track.w * real(stop) / stops, track.h};
    canvas.rounded(track, track.h / 2, palette::control_lit);
    canvas.fill(filled, seat_color(index));
    canvas.sprite(Sprite::disc, Rect{filled.right(), track.centre().y}.centred(0.8F * height, 0.8F * height),
                  palette::white);
  }
}

}  // namespace interlace
