#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

/// Every shape is one cell, which spawns in row 2 and in the middle of its lane.
Setup dots(int width, int players) {
  Setup setup;
  setup.rules.width = width;
  setup.rules.height = 10;
  setup.rules.pieces = ShapeSet{{shape_from("dot", {".....", ".....", "..#..", ".....", "....."})}};
  for (Seat seat = 0; seat < players; ++seat) setup.players[seat] = "Ana";
  setup.position = Position{Board{width, 10}, {}};
  return setup;
}

SeatState state_of(const Game& game, Seat seat) {
  return game.view().find(seat)->state;
}

}  // namespace

TEST_CASE("lanes follow the seats that are occupied now") {
  Game game{dots(20, 1)};
  CHECK(game.field().piece(0).col == 7);
  game.apply(Join{"Bo", 40});
  CHECK(game.field().piece(40).col == 12);
  game.apply(Away{40});
  game.apply(Seat{0}, Action::drop);
  CHECK(game.field().piece(0).col == 2);
}

TEST_CASE("a join takes the lowest free seat, with nothing of its last player") {
  Game game{dots(20, 3)};
  game.apply(Seat{1}, Action::hold);
  game.apply(Leave{1});
  game.apply(Join{"Cy", std::nullopt});
  CHECK(game.seats() == SeatSet{0, 1, 2});
  CHECK(game.view().seats[1].name == "Cy");
  CHECK(!game.view().seats[1].held);
  CHECK(game.view().seats[1].can_hold);
}

TEST_CASE("those who wait for a lane spawn in the order in which they began to") {
  Game game{dots(5, 3)};
  CHECK(game.field().falling() == SeatSet{0});
  game.run_tick();
  game.apply(Seat{0}, Action::drop);
  CHECK(game.field().falling() == SeatSet{1});
  game.apply(Seat{1}, Action::left);
  CHECK(game.field().falling() == SeatSet{1, 2});
  game.run_until(30);
  CHECK(game.field().falling() == SeatSet{0, 1, 2});
}

TEST_CASE("a seat that cannot spawn is out; with revive its lane is emptied, and a clear brings it back") {
  Setup setup = dots(10, 2);
  setup.rules.revive = GENERATE(false, true);
  setup.rules.section_width = 5;
  for (const Cell cell : {Cell{2, 2}, {9, 0}, {9, 5}, {9, 6}, {9, 8}, {9, 9}}) {
    setup.position->board.set(cell, Tile::unowned);
  }
  Game game{setup};
  CHECK(state_of(game, 0) == SeatState::out);
  CHECK(game.field().board().is_free({9, 0}) == setup.rules.revive);
  CHECK(!game.field().board().is_free({9, 5}));

  game.apply(Seat{1}, Action::drop);
  CHECK(game.lines() == 1);
  CHECK(state_of(game, 0) == (setup.rules.revive ? SeatState::falling : SeatState::out));
}

TEST_CASE("a lane is no longer emptied after 140 rows for each section") {
  View view = Game{dots(40, 2)}.view();
  view.lines = GENERATE(279, 280);
  view.seats[0].piece->col = 0;
  view.board.set({2, 9}, Tile::unowned);
  Game game{view};
  game.apply(Seat{0}, Action::drop);
  CHECK(state_of(game, 0) == SeatState::out);
  CHECK(game.field().board().is_free({2, 9}) == (view.lines < 280));
}

TEST_CASE("the last seat to go out ends the round, and its tower stands") {
  Game game{dots(5, 1)};
  for (int drops = 0; drops < 8; ++drops) game.apply(Seat{0}, Action::drop);
  CHECK(game.over());
  CHECK(!game.field().board().is_free({2, 2}));

  const View last = game.view();
  game.run_until(100);
  game.apply(Join{"Bo", 1});
  CHECK(game.view() == last);
}

TEST_CASE("a seat that is away keeps its shape and the round going, and spawns when it is back") {
  Game game{Setup{.players = {{0, "Ana"}}}};
  const SeatView before = game.view().seats[0];
  game.apply(Away{0});
  game.apply(Away{0});
  game.run_until(5000);
  CHECK(!game.over());
  CHECK(game.view().seats[0].next ==
        Previews{std::array{before.piece->shape, before.next[0], before.next[1]}});
  game.apply(Back{0});
  CHECK(game.view().seats[0].piece == before.piece);
  CHECK(game.view().seats[0].next == before.next);
}

TEST_CASE("the round ends at its time limit, or when the last seat leaves") {
  Setup setup = dots(10, 1);
  setup.rules.time_limit_ticks = 7;
  Game game{setup};
  SECTION("time") {
    game.run_until(100);
    CHECK(game.tick() == 7);
  }
  SECTION("leave") {
    game.apply(Leave{0});
  }
  CHECK(game.over());
}

}  // namespace interlace::test
