#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {

TEST_CASE("a full row pays each cell's owner, and the piece that completed it") {
  auto game = game_from({"#...b",
                         "aa11#"});
  game.apply(Seat{0}, Action::down);
  CHECK(picture(game) == Picture{"....b",
                                 "#...."});
  const View view = game.view();
  CHECK(view.lines == 1);
  CHECK(view.seats[0].score == 120);
  CHECK(view.seats[1].score == 20);
  CHECK(view.score == 150);
}

TEST_CASE("two rows at once pay double, and what is between them sinks") {
  auto game = game_from({"a#...",
                         "a####",
                         "a.#.#",
                         "a####"});
  game.apply(Seat{0}, Action::down);
  CHECK(picture(game) == Picture{"0#...",
                                 "0.#.#"});
  CHECK(game.view().seats[0].score == 2 * 20 + 200);
  CHECK(game.view().score == 10 * 20 + 200);
}

TEST_CASE("each section clears by itself, and pays a piece by itself") {
  Rules rules = still_rules();
  rules.section_width = 5;
  SECTION("one") {
    auto game = game_from({"#........#",
                           "####aa.###"}, rules);
    game.apply(Seat{0}, Action::down);
    CHECK(picture(game) == Picture{".........#",
                                   "#....0.###"});
    CHECK(game.lines() == 1);
  }
  SECTION("both") {
    auto game = game_from({"####aa####"}, rules);
    game.apply(Seat{0}, Action::down);
    CHECK(picture(game) == Picture{".........."});
    CHECK(game.lines() == 2);
    CHECK(game.view().seats[0].score == 2 * 110);
  }
}

TEST_CASE("a falling piece that a clear runs into sinks with it") {
  auto game = game_from({"#....",
                         "b....",
                         ".....",
                         "####a"});
  game.apply(Seat{0}, Action::down);
  CHECK(picture(game) == Picture{"#....",
                                 "b....",
                                 "....."});
}

TEST_CASE("a falling piece that cannot sink goes back to its queue") {
  auto game = game_from({"#....",
                         "b....",
                         "c....",
                         "####a"});
  game.apply(Seat{0}, Action::down);
  CHECK(picture(game) == Picture{"#....",
                                 "c....",
                                 "....."});
  const SeatView seat = game.view().seats[1];
  CHECK(game.rules().pieces[seat.piece ? seat.piece->shape : seat.next[0]].name == "b");
}

TEST_CASE("the cells of a free seat pay only the round, until someone takes the seat") {
  auto game = game_from({"a3333"});
  const bool taken = GENERATE(false, true);
  if (taken) game.apply(Join{"Di", 3});
  game.apply(Seat{0}, Action::down);
  CHECK(game.view().score == 150);
  if (taken) CHECK(game.view().find(3)->score == 40);
}

TEST_CASE("a leaver's cells stay, and are nobody's") {
  auto game = game_from({"a...b",
                         "0011."});
  game.apply(Leave{1});
  CHECK(picture(game) == Picture{"a....",
                                 "00##."});
}

TEST_CASE("a clear is paid at the level before it") {
  Rules rules = still_rules();
  rules.speed_up = true;
  View view = game_from({"a####"}, rules).view();
  view.lines = 19;
  Game game{view};
  game.apply(Seat{0}, Action::down);
  CHECK(game.view().score == 2 * 150);
  CHECK(game.level() == 3);
}

}  // namespace interlace::test
// clang-format on
