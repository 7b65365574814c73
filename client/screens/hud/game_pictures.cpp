#include "client/screens/hud/game_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "client/draw/board/camera.hpp"
#include "client/draw/board/crates.hpp"
#include "client/draw/board/layers.hpp"
#include "client/draw/board/tiles.hpp"
#include "common/base/every.hpp"
#include "common/game/game.hpp"

namespace interlace {
namespace {

constexpr Duration picture_step = 220ms;
constexpr int picture_rows = 8;
/// Every picture is in the thick of it then.
constexpr int still_beat = 5;

struct PictureActor {
  Piece piece;
  std::string_view moves;  // one for each beat: < > v, c to turn, ! to drop, and . to wait
};

struct PictureScript {
  int beats = 0;
  std::vector<std::string_view> floor;  // a letter is a settled cell of that seat
  std::vector<PictureActor> actors;
  std::vector<Crate> crates;
};

PictureScript picture_script(Preset preset) {
  enum : std::uint8_t { i, o, t, s, z, j, l };
  switch (preset) {
    case Preset::cargo:
      return {19,
              {"...AB.............", ".BBABB............"},
              {{{l, 0, 1}, ".>>>>>>>><<"}, {{s, -1, -1}, "...c.....<"}},
              {{0, crate_at(box_crate, {1, 6}), Columns{12, 16}}}};
    case Preset::tug:
      return {19,
              {"............"},
              {{{j, 0, 0}, ".>>>"}, {{o, 0, 8}, ".....<<<<<>>"}},
              {{0, crate_at(box_crate, {1, 5})}}};
    case Preset::versus:
      return {11, {"AABBA..BBABB", "ABBAA..BAABB"}, {{{o, -1, -1}, ".>>>>>.<!"}, {{o, -1, 3}, ""}}};
    case Preset::standard:
      return {13, {"CC.........D", "CC...DD....D"}, {{{l, -1, -1}, "..>>..!"}, {{i, -1, 4}, "...>>....!"}}};
    case Preset::sprint:
      return {10, {"ABBBCCDDD.", "AAEBCCFDG.", "AEEEHFFGG.", "CCHHHFBBG."}, {{{i, -1, 2, 1}, ">>>>.vv!"}}};
    case Preset::original: break;
  }
  constexpr ShapeId zigzag = 1;
  constexpr ShapeId plus = 2;
  return {12, {"AA.......A.A"}, {{{plus, -1, 0}, ".>>>>>.<<"}, {{zigzag, -1, 4}, "........c.c"}}};
}

Setup picture_setup(Preset preset, const PictureScript& script) {
  Setup setup{.rules = rules_of(preset)};
  // A beat is a tick.
  setup.rules.gravity_ticks = 3;
  setup.rules.lock_delay_ticks = 2;
  setup.rules.shove_ticks = 0;
  setup.rules.section_width.reset();
  Position position{Board{static_cast<int>(script.floor.front().size()), picture_rows}, {}, script.crates};
  Cell at{picture_rows - static_cast<int>(script.floor.size()), 0};
  for (const std::string_view row : script.floor) {
    for (at.col = 0; at.col < std::ssize(row); ++at.col) {
      if (row[at.col] != '.') position.board.set(at, tile_of(row[at.col] - 'A'));
    }
    ++at.row;
  }
  for (Seat seat = 0; seat < std::ssize(script.actors); ++seat) {
    setup.players[seat] = "";
    position.pieces[seat] = script.actors[seat].piece;
  }
  setup.position = std::move(position);
  return setup;
}

std::vector<PictureFrame> play_picture(Preset preset) {
  constexpr std::string_view signs = "<>vc!";
  constexpr std::array actions{Action::left, Action::right, Action::down, Action::cw, Action::drop};
  const PictureScript script = picture_script(preset);
  Game game{picture_setup(preset, script)};
  std::vector<PictureFrame> frames(script.beats);
  for (int beat = 0; beat < script.beats; ++beat) {
    std::vector<Event>& events = frames[beat].events;
    for (Seat seat = 0; seat < std::ssize(script.actors); ++seat) {
      const std::string_view moves = script.actors[seat].moves;
      if (beat >= std::ssize(moves) || moves[beat] == '.') continue;
      game.apply(seat, actions.at(signs.find(moves[beat])));
      events.insert(events.end(), game.events().begin(), game.events().end());
    }
    game.run_tick();
    events.insert(events.end(), game.events().begin(), game.events().end());
    frames[beat].view = game.view();
  }
  return frames;
}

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

const std::vector<PictureFrame>& picture_frames(Preset preset) {
  static const auto all = [] {
    std::array<std::vector<PictureFrame>, keyword_count<Preset>> played;
    for (const Preset it : every<Preset>()) played.at(static_cast<std::size_t>(it)) = play_picture(it);
    return played;
  }();
  return all.at(static_cast<std::size_t>(preset));
}

std::int64_t picture_beat(Time now, bool reduced_motion) {
  return reduced_motion ? still_beat : now.time_since_epoch() / picture_step;
}

void draw_game_picture(Canvas& canvas, const Rect& area, Preset preset, const Look& look, std::int64_t beat) {
  const auto& frames = picture_frames(preset);
  const auto& [view, events] = frames[static_cast<std::size_t>(beat % std::ssize(frames))];
  const Viewport port = frame_whole(view.board, area.inset(4), canvas.scale()).viewports.front();
  if (look.classic) canvas.fill(port.area, palette::black);
  draw_ground(canvas, port, view, look);
  canvas.clipped(port.area, [&] {
    draw_settled(canvas, port, view, look);
    draw_docks(canvas, port, view);
    for (const SeatView& seat : view.seats) {
      if (!seat.piece) continue;
      for (const Cell at : cells_of(*seat.piece, view.rules.pieces))
        draw_tile(canvas, port.rect_of(at), seat.seat, look);
    }
    for (const Crate& crate : view.crates) {
      draw_crate(canvas, port, crate);
      if (!crate.dock) draw_crate_signs(canvas, port, crate, view);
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
