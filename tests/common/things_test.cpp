#include "common/game/moment_finder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {
namespace {

Rules crew_rules(int gravity_ticks = 3600) {
  Rules rules = rules_of(Preset::cargo);
  rules.gravity_ticks = gravity_ticks;
  return rules;
}

/// The first crate of the picture takes after `like`, and any other is plain.
Game with_thing(const Picture& drawn, const Crate& like, const Rules& rules = crew_rules()) {
  Setup setup = setup_from(drawn, rules);
  Crate& crate = setup.position->crates.at(0);
  const Piece piece = crate.piece;
  (crate = like).piece = piece;
  return Game{setup};
}

const Crate a_safe{.dock = Columns{10, 12}, .kind = ThingKind::safe, .weight = 2};
const Crate a_glass{.dock = Columns{0, 12}, .kind = ThingKind::glass};

/// A bay of ten by ten for two, whose one crate comes too late to matter.
Rules bay_with(const std::vector<Fixture>& fixtures, const std::vector<Crate>& machines = {}) {
  const Stage stage{.bay = Board{10, 10}, .gravity_ticks = 3600, .crates = {{3600, crate_at(box_crate, {0, 0}), {0, 2}}},
                    .stars = {{{100}, {100}, {100}}}, .teamwork = true, .fixtures = fixtures, .machines = machines};
  return with_stage(crew_rules(), SharedStage{stage});
}

Crate first_crate(const Game& game) {
  return game.view().crates.at(0);
}

}  // namespace

TEST_CASE("a hook holds a crate, and those who grip it, until it is pushed or its time is up") {
  const Picture start{"........",
                      "aabb**.c",
                      "....**.c",
                      "........",
                      "........"};
  auto game = with_thing(start, {.dock = Columns{0, 2}, .hangs_until = 25}, crew_rules(10));
  game.run_until(10);
  CHECK(picture(game) == Picture{"aabb**..",
                                 "....**.c",
                                 ".......c",
                                 "........"});
  SECTION("pushed") {
    game.run_until(20);
    game.apply(Seat{1}, Action::down);
    CHECK(first_crate(game).hangs_until == 25);
    game.apply(Seat{1}, Action::right);
  }
  SECTION("waited for") {
    game.run_until(25);
  }
  CHECK(events_of<Unhooked>(game).size() == 1);
  const int row = first_crate(game).piece.row;
  game.run_until(30);
  CHECK(first_crate(game).piece.row == row + 1);
}

TEST_CASE("a safe that is kept moving is one heave, even in a round's first moment") {
  auto game = with_thing({"aabb**......",
                          "....**......",
                          "............"}, a_safe);
  MomentFinder finder;
  View view = game.view();
  finder.observe(view, {});
  const auto heaves = [&] {
    game.apply(Seat{0}, Action::right);
    view = game.view();
    return std::ranges::count(finder.observe(view, game.events()), MomentKind::heave, &Moment::kind);
  };
  CHECK(heaves() == 1);
  CHECK(heaves() == 0);
}

TEST_CASE("the winch takes a crate that has been left over its dock, and a push starts its wait again") {
  auto game = with_thing({"a**.....",
                          ".**.....",
                          "........",
                          "........",
                          "........"}, {.dock = Columns{1, 5}});
  game.run_until(20);
  game.apply(Seat{0}, Action::right);
  game.run_until(49);
  CHECK(!first_crate(game).winched);
  game.run_until(53);
  CHECK(first_crate(game).winched);
  game.run_tick();
  CHECK(events_of<Delivered>(game).size() == 1);
}

TEST_CASE("a safe moves when a friend is pushed into it, and pays both alike") {
  auto game = with_thing({"aa.bb**.....",
                          ".....**....."}, {.dock = Columns{6, 8}, .kind = ThingKind::safe, .weight = 2});
  game.apply(Seat{1}, Action::right);
  CHECK(events_of<Strained>(game) == std::vector{Strained{1, Action::right, 0, 1, 2}});
  CHECK(first_crate(game).behind == SeatSet{1});
  CHECK(first_crate(game).gap == Cell{8, 2});

  game.apply(Seat{0}, Action::right);
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{"..aabb**....",
                                 "......**...."});
  CHECK(first_crate(game).handlers == SeatSet{0, 1});
  game.run_until(30);
  CHECK(game.view().seats[0].score == 450);
  CHECK(game.view().seats[1].score == 450);
}

TEST_CASE("only those behind a safe count, and no more are asked for than are in play") {
  auto game = with_thing({".aa**bb.....",
                          "...**......."}, a_safe);
  game.apply(Seat{0}, Action::right);
  CHECK(events_of<Strained>(game).size() == 1);
  game.apply(Away{1});
  game.apply(Seat{0}, Action::right);
  CHECK(events_of<Pushed>(game).size() == 1);
}

TEST_CASE("two side by side move a safe if their presses are within half a second") {
  const Picture start{".aa**.......",
                      ".bb**.......",
                      "............"};
  auto game = with_thing(start, a_safe);
  game.apply(Seat{0}, Action::right);
  const int later = GENERATE(0, 29, 30);
  game.run_until(later);
  game.apply(Seat{1}, Action::right);
  CHECK(picture(game) == (later == 30 ? start : Picture{"..aa**......",
                                                        "..bb**......",
                                                        "............"}));
}

TEST_CASE("glass cracks in a refused push, though not at every repeat of a key, and breaks at the third crack") {
  auto game = with_thing({"aabb**",
                          "....**",
                          "......"}, {.dock = Columns{0, 2}, .kind = ThingKind::glass});
  for (const int cracks : {1, 2}) {
    game.apply(Seat{0}, Action::right);
    game.apply(Seat{0}, Action::right);
    CHECK(first_crate(game).cracks == cracks);
    game.run_until(game.tick() + 15);
  }
  game.apply(Seat{1}, Action::right);
  CHECK(events_of<CrateLost>(game).at(0).broken);
  CHECK(picture(game) == Picture{"aabb..",
                                 "......",
                                 "......"});
  CHECK(game.view().lives == game.view().haul->most_lives - 1);
}

TEST_CASE("glass that is slammed is lost even in its dock, and glass that falls is not") {
  auto game = with_thing({"aa..........",
                          "**..........",
                          "**..........",
                          "............"}, a_glass, crew_rules(5));
  const bool slams = GENERATE(true, false);
  slams ? game.apply(Seat{0}, Action::drop) : game.run_until(40);
  CHECK(game.view().haul->broken == (slams ? 1 : 0));
  CHECK(game.view().haul->delivered == (slams ? 0 : 1));
}

TEST_CASE("powder blows settled cells away where it lands, breaks glass, and costs no life") {
  Setup setup = setup_from({"...a........",
                            "............",
                            "0..0........",
                            "000000000.00"}, crew_rules());
  setup.position->crates = {{.id = 0, .piece = crate_at(crate_shapes().find("keg").value(), {7, 3}), .kind = ThingKind::powder},
                            {.id = 1, .piece = crate_at(box_crate, {6, 5}), .dock = Columns{0, 2}, .kind = ThingKind::glass}};
  Game game{setup};
  game.run_until(30);
  CHECK(events_of<Blasted>(game).at(0).cells == 7);
  CHECK(picture(game) == Picture{"...a........",
                                 "............",
                                 "............",
                                 "0.....000.00"});
  CHECK(game.view().haul->lost == 1);
}

TEST_CASE("a gate is open while a piece rests on its plate, a little longer, and while anything is in it") {
  const Rules rules = bay_with({{.kind = ThingKind::plate, .row = 9, .columns = {0, 2}, .ticks = 20},
                                {.kind = ThingKind::gate, .row = 8, .height = 2, .columns = {7, 8}}});
  auto game = with_thing({"aa........",
                          "..........",
                          "....b**#..",
                          "##...**#.."}, {.dock = Columns{8, 10}, .hangs_until = 999}, rules);
  const auto is_open = [&] { return game.field().board().is_free({9, 7}); };
  game.apply(Seat{1}, Action::right);
  CHECK(events_of<Blocked>(game).size() == 1);
  game.apply(Seat{0}, Action::drop);
  game.run_until(100);
  CHECK(is_open());
  CHECK(game.serial(0) == 0);

  game.apply(Seat{0}, Action::up);
  game.run_until(120);
  CHECK(is_open());
  SECTION("and then closes") {
    game.run_tick();
    CHECK(!is_open());
  }
  SECTION("and whoever held it has a hand in the crate") {
    game.apply(Seat{1}, Action::right);
    game.run_until(140);
    CHECK(is_open());
    CHECK(first_crate(game).handlers == SeatSet{0, 1});
  }
}

TEST_CASE("a cog takes only a turn, which opens its hatch, and a crate waits on the hatch") {
  const Crate cog{.piece = crate_at(crate_shapes().find("plank").value(), {6, 2}), .kind = ThingKind::cog, .wire = 1, .ticks = 60};
  auto game = with_thing({"..........",
                          "......**.b",
                          ".aAa..**.b",
                          "......##..",
                          ".........."}, {.dock = Columns{6, 8}, .dock_row = 8},
                         bay_with({{.kind = ThingKind::gate, .row = 8, .columns = {6, 8}}}, {cog}));
  game.run_until(100);
  game.apply(Seat{0}, Action::up);
  CHECK(events_of<Blocked>(game).size() == 1);
  CHECK(game.view().crates.size() == 2);
  game.apply(Seat{0}, Action::cw);
  CHECK(events_of<Pushed>(game).at(0).crates == CrateSet{1});
  game.run_until(159);
  CHECK(game.view().fixtures[0].on);
  game.run_tick();
  CHECK(!game.view().fixtures[0].on);
}

TEST_CASE("a ram warns, pushes all or nothing, and goes home") {
  const Crate ram{.piece = crate_at(box_crate, {6, 0}), .kind = ThingKind::ram, .ticks = 300, .reach = 3, .beat_at = 120};
  const bool is_wedged = GENERATE(false, true);
  auto game = with_thing({is_wedged ? "...**aaa.." : "...**.....",
                          is_wedged ? "...**bbbbb" : "...**.....",
                          is_wedged ? ".........." : "aaa.......",
                          ".........."}, {.dock = Columns{0, 2}}, bay_with({}, {ram}));
  game.run_until(60);
  CHECK(events_of<RamWarned>(game).size() == 1);
  game.run_until(123);
  CHECK(events_of<Rammed>(game).at(0).refused == is_wedged);
  game.run_until(200);
  CHECK(corner_of_crate(first_crate(game).piece).col == (is_wedged ? 3 : 5));
  CHECK(game.view().crates.at(1).piece == ram.piece);
}

TEST_CASE("a crate that is lost on dry ground turns to stone only in a stage without water") {
  Stage stage = *bay_with({}).stage;
  const bool has_water = GENERATE(false, true);
  if (has_water) stage.water = {{9, 9}};
  auto game = with_thing({"...a......",
                          "...**.....",
                          "...**....."}, {.dock = Columns{0, 2}}, with_stage(crew_rules(), SharedStage{stage}));
  game.run_until(3700);
  REQUIRE(game.view().haul->lost == 1);
  CHECK(game.view().board.is_free({9, 4}) == has_water);
}

TEST_CASE("a piece that settles in water leaves no cells") {
  Stage stage = *bay_with({}).stage;
  stage.water = {{9, 0}};
  auto game = game_from({"aa..bb....",
                         ".........."}, with_stage(crew_rules(), SharedStage{stage}));
  game.apply(Seat{0}, Action::drop);
  CHECK(events_of<Locked>(game).at(0).sank);
  game.apply(Seat{1}, Action::drop);
  CHECK(picture(game) == Picture{"....11...."});
}

}  // namespace interlace::test
