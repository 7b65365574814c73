#include <algorithm>
#include <map>

#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {
namespace {

Rules plain_cargo() {
  Rules rules = rules_of(Preset::cargo);
  rules.hook_ticks = rules.winch_ticks = std::nullopt;
  rules.teamwork = false;
  return rules;
}

Rules still_cargo() {
  Rules rules = plain_cargo();
  rules.gravity_ticks = 3600;
  return rules;
}

Game cargo_from(const Picture& drawn, Columns dock, const Rules& rules = still_cargo()) {
  Setup setup = setup_from(drawn, rules);
  for (Crate& crate : setup.position->crates) crate.dock = dock;
  return Game{setup};
}

/// The crates that come in an unattended round, each as it first appears, by tick.
std::multimap<int, Crate> crates_until(int last_tick, int seats, Rules rules) {
  rules.lives = lives_range.max;
  Setup setup{rules, 5};
  for (Seat seat = 0; seat < seats; ++seat) setup.players[seat] = "A";
  Game game{setup};
  std::multimap<int, Crate> crates;
  while (game.tick() < last_tick) {
    game.run_tick();
    for (const CrateCame came : events_of<CrateCame>(game)) {
      const View view = game.view();
      crates.emplace(game.tick(), *std::ranges::find(view.crates, came.crate, &Crate::id));
    }
  }
  return crates;
}

}  // namespace

TEST_CASE("a crate is pushed, lifted and turned as any piece is, and remembers by whom") {
  auto game = cargo_from({"aa**b...",
                          "..**b...",
                          "........"}, {0, 4});
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{".aa**b..",
                                 "...**b..",
                                 "........"});
  CHECK(game.events()[0] == Event{Pushed{0, Action::right, {1}, {0}}});
  CHECK(game.view().crates.at(0).handlers == SeatSet{0});

  game = cargo_from({".....",
                     "..***",
                     ".aAa.",
                     "....."}, {0, 4});
  game.apply(Seat{0}, Action::up);
  game.apply(Seat{0}, Action::cw);
  CHECK(picture(game) == Picture{"...*.",
                                 "..a*.",
                                 "..a*.",
                                 "..a..",
                                 "....."});
}

TEST_CASE("with push off a crate is in the way, and the refusal names it") {
  Rules rules = still_cargo();
  rules.push = false;
  auto game = cargo_from({"aa*.."}, {3, 5}, rules);
  game.apply(Seat{0}, Action::right);
  CHECK(game.events()[0] == Event{Blocked{0, Action::right, {}, {0}}});
}

TEST_CASE("a crate that is slammed into its dock vanishes, and pays those who handled it") {
  auto game = cargo_from({"..a...",
                          "b**...",
                          ".**...",
                          "......"}, {2, 4});
  game.apply(Seat{1}, Action::right);
  game.apply(Seat{0}, Action::drop);
  CHECK(picture(game) == Picture{".ba...",
                                 "......",
                                 "......"});
  CHECK(events_of<Blocked>(game).empty());
  const View view = game.view();
  CHECK(events_of<Delivered>(game).at(0).by == SeatSet{0, 1});
  CHECK(view.score == 450);
  CHECK(view.seats[0].score == 225);
  CHECK(view.seats[1].score == 225);
  CHECK(view.haul->delivered == 1);
  CHECK(view.lives == 5);
}

TEST_CASE("a streak pays more") {
  auto game = cargo_from({"a.....",
                          "......",
                          "..*.%."}, {0, 6});
  game.run_until(29);
  CHECK(game.view().crates.size() == 2);
  game.run_tick();
  CHECK(game.view().score == 300 + 330);
  CHECK(game.view().haul->streak == 2);
}

TEST_CASE("a crate that is not wholly in its dock turns to stone and costs a life") {
  Rules rules = still_cargo();
  rules.lives = GENERATE(1, 2);
  auto game = cargo_from({"a.....",
                          "..**..",
                          "..**.."}, {3, 6}, rules);
  game.run_until(30);
  CHECK(picture(game) == Picture{"a.....",
                                 "..##..",
                                 "..##.."});
  CHECK(events_of<CrateLost>(game).size() == 1);
  CHECK(game.view().lives == *rules.lives - 1);
  CHECK(game.over() == (rules.lives == 1));
}

TEST_CASE("rows win a lost life back, but no more than there were") {
  const bool loses_one = GENERATE(false, true);
  auto game = cargo_from({"a...*",
                          "a####",
                          "a####",
                          "a####",
                          ".####"}, {loses_one ? 0 : 4, loses_one ? 1 : 5});
  game.apply(Seat{0}, Action::up);
  game.run_until(30);
  CHECK(game.view().lives == (loses_one ? 3 : 4));
  game.apply(Seat{0}, Action::drop);
  CHECK(game.lines() == 4);
  CHECK(game.view().lives == 4);
  CHECK(events_of<LifeWon>(game).size() == (loses_one ? 1 : 0));
}

TEST_CASE("a crate that sinking cells displace goes on falling above them") {
  auto game = cargo_from({"....#",
                          "....*",
                          "....#",
                          "....#",
                          "#a###",
                          "###.#"}, {0, 1});
  game.apply(Seat{0}, Action::drop);
  CHECK(picture(game) == Picture{"....#",
                                 "....*",
                                 "....#",
                                 "....#",
                                 "###.#"});
  CHECK(game.view().haul->lost == 0);
}

TEST_CASE("crates come ever faster, with docks that are on the board and some way off") {
  const int seats = GENERATE(1, 8);
  const auto crates = crates_until(3 * 3600, seats, plain_cargo());
  const auto in_minute = [&](int minute) {
    return std::distance(crates.lower_bound(minute * 3600), crates.lower_bound(minute * 3600 + 3600));
  };
  CHECK(crates.begin()->first >= 120);
  CHECK(in_minute(0) >= 3 * seats);
  CHECK(in_minute(2) > in_minute(0));
  for (const auto& [tick, crate] : crates) {
    const int width = board_width(plain_cargo(), seats);
    CHECK((crate.dock->first >= 0 && crate.dock->last <= width && crate.dock->last - crate.dock->first == 4));
    for (const int shifts : {-2, -1, 0, 1, 2}) CHECK(!is_within(shifted(crate.piece, {0, shifts}), *crate.dock));
  }
}

TEST_CASE("rock is never cleared, and a stage ends with its last crate") {
  Stage stage{.bay = Board{10, 10}, .gravity_ticks = 1, .stars = {{{50, 0}, {100, 0}, {100, 1}}}};
  for (int col = 0; col < 10; ++col) stage.bay.set({9, col}, Tile::unowned);
  stage.crates = {{0, crate_at(box_crate, {5, 0}), {0, 2}}, {1, crate_at(box_crate, {5, 0}), {0, 2}, 2}};
  const Rules rules = changed({}, {.values = {.stage = SharedStage{stage}}, .named = {"stage"}});
  Game game{Setup{rules, 1, {{0, "Ana"}, {1, "Bo"}, {2, "Cy"}}}};
  CHECK(game.view().board.width() == 20);
  CHECK(game.view().haul->total == 3);
  CHECK(!game.view().lives);
  game.run_until(59);
  CHECK(game.view().haul->stars == 1);
  game.run_until(600);
  CHECK(game.over());
  CHECK(game.tick() < 120);
  CHECK(game.view().haul->stars == 2);
  CHECK(game.lines() == 0);
  CHECK(picture(game).rows.back() == std::string(20, '#'));
}

}  // namespace interlace::test
