#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {

TEST_CASE("a push moves the whole chain") {
  auto game = game_from({"aabbc.",
                         "aabbc."});
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{".aabbc",
                                 ".aabbc"});
  REQUIRE(game.events().size() == 1);
  CHECK(game.events()[0] == Event{Pushed{0, Action::right, {1, 2}}});
}

TEST_CASE("a push moves nothing when the last piece in the chain is blocked") {
  auto game = game_from({".aabb#",
                         ".aabb."});
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{".aabb#",
                                 ".aabb."});
  REQUIRE(game.events().size() == 1);
  CHECK(game.events()[0] == Event{Blocked{0, Action::right, {1}}});
}

TEST_CASE("a piece pushes, and never pulls") {
  auto game = game_from({".aabb."});
  game.apply(Seat{0}, Action::left);
  CHECK(picture(game) == Picture{"aa.bb."});
  CHECK(game.events().empty());
}

TEST_CASE("a push that forks needs every branch to be free") {
  auto game = game_from({"abb...",
                         "a.....",
                         "acc.#."});
  game.apply(Seat{0}, Action::right);
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{".abb..",
                                 ".a....",
                                 ".acc#."});
}

TEST_CASE("a piece that is pushed along two paths moves once") {
  auto game = game_from({"abd..",
                         "acd.."});
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{".abd.",
                                 ".acd."});
}

TEST_CASE("pieces that are hooked into each other move together, either way") {
  auto game = game_from({".aaa..",
                         ".abab.",
                         "..bbb."});
  game.apply(GENERATE(0, 1), Action::left);
  CHECK(picture(game) == Picture{"aaa...",
                                 "abab..",
                                 ".bbb.."});
}

TEST_CASE("a push goes up and down too") {
  auto game = game_from({".b...",
                         "aaa..",
                         ".c...",
                         "....."});
  game.apply(Seat{0}, Action::down);
  game.apply(Seat{2}, Action::up);
  game.apply(Seat{2}, Action::up);
  CHECK(picture(game) == Picture{".b...",
                                 "aaa..",
                                 ".c...",
                                 ".....",
                                 "....."});
}

TEST_CASE("a turn is passed on, like meshed gears") {
  auto game = game_from({"..bBb",
                         ".aAa.",
                         "....."});
  game.apply(Seat{0}, Action::cw);
  CHECK(picture(game) == Picture{"...b.",
                                 "..ab.",
                                 "..ab.",
                                 "..a.."});
}

TEST_CASE("nobody turns if two pieces would turn into one cell") {
  auto game = game_from({"..B..",
                         ".aAa.",
                         "....."});
  game.apply(Seat{0}, Action::cw);
  CHECK(picture(game) == Picture{"..b..",
                                 ".aaa.",
                                 "....."});
}

TEST_CASE("without push a player is stopped by another's piece, and gravity is not") {
  Rules rules = still_rules();
  rules.push = false;
  auto game = game_from({"aa...",
                         "bb...",
                         "....."}, rules);
  game.apply(Seat{0}, Action::down);
  CHECK(picture(game) == Picture{"aa...",
                                 "bb...",
                                 "....."});
  game.run_until(rules.gravity_ticks);
  CHECK(picture(game) == Picture{"aa...",
                                 "bb..."});
}

TEST_CASE("a piece under another falls one row, not two") {
  auto game = game_from({"aa...",
                         ".bb..",
                         ".....",
                         "....."});
  game.run_until(still_rules().gravity_ticks);
  CHECK(picture(game) == Picture{"aa...",
                                 ".bb..",
                                 "....."});
}

TEST_CASE("a piece that rests on a falling piece does not lock") {
  auto game = game_from({"aa...",
                         ".bb.."});
  game.apply(Seat{0}, Action::down);
  game.run_until(still_rules().gravity_ticks);
  CHECK(picture(game) == Picture{"aa...",
                                 ".11.."});
}

TEST_CASE("a drop carries what it meets, and locks only the actor, and only on the ground") {
  auto game = game_from({"aaa..",
                         ".....",
                         "b....",
                         ".....",
                         "..#.."}, rules_of(Preset::standard));
  SECTION("on the ground") {
    game.apply(Seat{0}, Action::drop);
    CHECK(picture(game) == Picture{"000..",
                                   "b.#.."});
  }
  SECTION("on the other piece") {
    game.apply(Seat{1}, Action::right);
    game.apply(Seat{1}, Action::right);
    game.apply(Seat{0}, Action::drop);
    CHECK(picture(game) == Picture{"aaa..",
                                   "..b..",
                                   "..#.."});
  }
}

}  // namespace interlace::test
// clang-format on
