#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {
namespace {

Rules standard_but_still() {
  Rules rules;
  rules.gravity_ticks = 3600;
  return rules;
}

Piece tetromino(std::string_view name, int row, int col, int rotation) {
  return {ShapeSet{}.find(name).value(), row, col, rotation};
}

}  // namespace

TEST_CASE("a turn into a wall is kicked away from it, if kicks are on") {
  Rules rules = still_rules();
  rules.kicks = GENERATE(false, true);
  const Picture before{"a....",
                       "a....",
                       "a...."};
  auto game = game_from(before, rules);
  game.apply(Seat{0}, Action::cw);
  CHECK(picture(game) == (rules.kicks ? Picture{"aaa..",
                                                "....."} : before));
}

TEST_CASE("the two turns try the sides in opposite order") {
  auto game = game_from({".aAa.",
                         "..#.."}, standard_but_still());
  SECTION("cw") {
    game.apply(Seat{0}, Action::cw);
    CHECK(picture(game) == Picture{".a...",
                                   ".a...",
                                   ".a#.."});
  }
  SECTION("ccw") {
    game.apply(Seat{0}, Action::ccw);
    CHECK(picture(game) == Picture{"...a.",
                                   "...a.",
                                   "..#a."});
  }
}

TEST_CASE("a kick passes over a place where it would push") {
  auto game = game_from({".aAa.",
                         ".b#.."}, standard_but_still());
  game.apply(Seat{0}, Action::cw);
  CHECK(picture(game) == Picture{"...a.",
                                 "...a.",
                                 ".b#a."});
}

TEST_CASE("a kick upwards uses a lift, and needs one") {
  Rules rules = standard_but_still();
  const int lifts = GENERATE(0, 1);
  rules.max_lifts = lifts;
  auto game = game_from({".aAa."}, rules);
  game.apply(Seat{0}, Action::cw);
  CHECK(game.field().piece(0).rotation == lifts);
  CHECK(game.view().seats[0].lifts == lifts);
}

TEST_CASE("a t twists into a slot by the last of the SRS kicks") {
  const Picture slot{"###.......",
                     "##........",
                     "##.#######",
                     "##..######",
                     "##.#######"};
  auto game = game_with(standard_but_still(), slot, {{0, tetromino("t", 4, 1, 0)}});
  game.apply(Seat{0}, Action::cw);
  CHECK(picture(game) == Picture{"###.......",
                                 "##........",
                                 "##a#######",
                                 "##aa######",
                                 "##a#######"});
}

TEST_CASE("the tetromino i turns about a corner and has kicks of its own") {
  auto game = game_with(standard_but_still(), {"......"}, {{0, tetromino("i", 5, -3, 1)}});
  CHECK(picture(game) == Picture{"a.....",
                                 "a.....",
                                 "a.....",
                                 "a....."});
  game.apply(Seat{0}, Action::ccw);
  CHECK(picture(game) == Picture{"aaaa..",
                                 "......",
                                 "......"});
}

TEST_CASE("the tetromino o keeps its cells, yet turns") {
  auto game = game_with(standard_but_still(), {"....."}, {{0, tetromino("o", 7, -2, 0)}});
  game.apply(Seat{0}, Action::ccw);
  CHECK(picture(game) == Picture{"aa...",
                                 "aa..."});
  CHECK(game.field().piece(0).rotation == 3);
}

TEST_CASE("lifts run out, and cost only the piece that asks") {
  Rules rules = still_rules();
  rules.max_lifts = 1;
  auto game = game_from({"b....",
                         "a...."}, rules);
  for (const Seat seat : {0, 0, 1, 1}) game.apply(seat, Action::up);
  CHECK(picture(game) == Picture{"b....",
                                 ".....",
                                 "a....",
                                 "....."});
}

TEST_CASE("drop and hold do nothing where they are turned off") {
  auto game = game_from({"aa...",
                         "....."});
  const View before = game.view();
  game.apply(Seat{0}, GENERATE(Action::drop, Action::hold));
  CHECK(game.view() == before);
}

TEST_CASE("hold swaps shapes, once for each lock") {
  Game game{Setup{.players = {{0, "Ana"}}}};
  const SeatView start = game.view().seats[0];
  game.apply(Seat{0}, Action::hold);
  game.apply(Seat{0}, Action::hold);
  CHECK(game.view().seats[0].held == start.piece->shape);
  CHECK(game.field().piece(0).shape == start.next[0]);

  game.apply(Seat{0}, Action::drop);
  game.apply(Seat{0}, Action::hold);
  CHECK(game.view().seats[0].held == start.next[1]);
  CHECK(game.field().piece(0).shape == start.piece->shape);
  CHECK(game.view().seats[0].next[0] == start.next[2]);
}

TEST_CASE("a grounded piece locks after the delay, and down does not hurry it") {
  auto game = game_from({"aa..."}, standard_but_still());
  game.apply(Seat{0}, Action::down);
  game.run_until(29);
  CHECK(picture(game) == Picture{"aa..."});
  game.run_tick();
  CHECK(picture(game) == Picture{"00..."});
}

TEST_CASE("being pushed starts the delay again") {
  auto game = game_from({"ab..."}, standard_but_still());
  game.run_until(20);
  game.apply(Seat{0}, Action::right);
  game.apply(Seat{0}, Action::up);
  game.run_until(49);
  CHECK(game.serial(1) == 0);
  game.run_tick();
  CHECK(picture(game) == Picture{".a...",
                                 "..1.."});
}

TEST_CASE("the delay starts again fifteen times, and no more") {
  auto game = game_from({"aa..."}, standard_but_still());
  while (game.serial(0) == 0 && game.tick() < 1000) {
    game.run_tick();
    game.apply(Seat{0}, game.tick() % 2 == 1 ? Action::right : Action::left);
  }
  CHECK(game.tick() == 15 + 30);
}

}  // namespace interlace::test
// clang-format on
