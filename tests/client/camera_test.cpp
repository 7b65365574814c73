#include "client/draw/board/camera.hpp"

#include <cmath>

#include "common/game/game.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

View view_of_seats(int seats) {
  Setup setup;
  for (Seat seat = 0; seat < seats; ++seat) setup.players[seat] = "Someone";
  return Game{setup}.view();
}

}  // namespace

TEST_CASE("an area of any size frames the board with cells of a pixel or more") {
  const View view = view_of_seats(GENERATE(1, 64));
  const float width = GENERATE(-1e9F, 0.F, 3.F, 800.F, 1e9F);
  const float height = GENERATE(-1e9F, -30.F, 0.F, 40.F, 600.F, 1e9F);
  const Look look{.local = GENERATE(SeatSet{}, SeatSet{0})};
  CAPTURE(view.seats.size(), width, height);
  const Framing framing = Camera{}.frame(view, look, {0, 0, width, height}, 1, {});
  REQUIRE(!framing.viewports.empty());
  CHECK(std::ssize(framing.viewports) <= view.board.width());
  CHECK(std::ranges::all_of(framing.viewports, [](const Viewport& port) {
    return port.cell >= 1 && port.area.w > 0 && port.area.h > 0 && std::isfinite(port.first_col);
  }));
}

TEST_CASE("players' boards fill the height, however many play and however far apart they sit") {
  const float scale = GENERATE(1.F, 1.5F);
  const Rect area{0, 0, 768, 640};
  for (const int seats : {1, 4, 7, 8, 9, 12, 20, 40, 64}) {
    const View view = view_of_seats(seats);
    const Seat last = seats - 1;
    for (const SeatSet local :
         {SeatSet{last / 2}, SeatSet{0, 1, 2, 3}, SeatSet{0, last}, SeatSet{0, last / 3, last / 2, last}}) {
      CAPTURE(seats, local.size());
      const Framing framing = Camera{}.frame(view, {.local = local}, area, scale, {});
      for (const Viewport& port : framing.viewports) CHECK(port.area.h >= 0.88F * area.h);
      for (const Seat seat : local& view.in_round()) {
        CHECK(std::ranges::any_of(framing.viewports, [&](const Viewport& port) {
          const Rect piece = port.rect_of(*view.find(seat)->piece, view.rules.pieces);
          return piece.x >= port.area.x && piece.right() <= port.area.right();
        }));
      }
    }
  }
}

TEST_CASE("a window of any size is drawn in, and only inside") {
  const auto [wide, high] = GENERATE(table<int, int>(
      {{0, 0}, {-5, -100'000}, {1, 1}, {3, 2000}, {30'000, 2}, {200, 100}, {16'384, 16'384}}));
  CAPTURE(wide, high);
  Rig rig;
  rig.app().resize(wide, high);
  const auto check_frame = [&, window = Rect{0, 0, real(std::max(1, wide)), real(std::max(1, high))}] {
    const auto vertices = rig.frame().triangles();
    CHECK(!vertices.empty());
    CHECK(
        std::ranges::all_of(vertices, [&](const Vertex& it) { return window.inset(-0.5F).contains(it.at); }));
  };
  check_frame();
  View view = view_of_seats(64);
  rig.join(view, keyboard_players(2, {}), {0, 63});
  for (const Phase phase : {Phase::lobby, Phase::playing, Phase::over}) {
    view.phase = phase;
    rig.script.show(view);
    rig.wait({});
    check_frame();
  }
}

}  // namespace interlace::test
