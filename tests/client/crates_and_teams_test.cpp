#include <ctime>

#include "client/draw/board/crates.hpp"
#include "client/screens/screens.hpp"
#include "common/game/game.hpp"
#include "proto/files/evening_file.hpp"
#include "proto/files/stage_file.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {
namespace {

/// Of Ana, who is at this window, and Bo.
View joined_game(Rig& rig, Preset preset) {
  Setup setup{.rules = rules_of(preset)};
  setup.players = {{0, "Ana"}, {1, "Bo"}};
  View view = Game{setup}.view();
  rig.join(view, keyboard_players(1, {}), {0});
  return view;
}

void show_in(Rig& rig, const View& view, std::vector<Event> events = {}) {
  rig.script.show(view, std::move(events));
  rig.wait({});
}

/// Where the sprite is drawn in this colour.
std::vector<Vec> places_of(Rig& rig, Sprite sprite, Color color) {
  Canvas& canvas = rig.frame();
  const std::span vertices = canvas.triangles();
  std::vector<Vec> places;
  for (std::size_t first = 0; first < vertices.size(); first += 6) {
    const Vertex& corner = vertices[first];
    const Vec size = vertices[first + 5].at - corner.at;
    if (corner.color != color || size.x != size.y) continue;
    const Rect patch = canvas.patch(sprite, size.x);
    if (corner.texel == Vec{patch.x, patch.y}) places.push_back(corner.at);
  }
  return places;
}

}  // namespace

TEST_CASE("a crate points to its dock until it is over it, and they have a letter once there are two docks") {
  Rig rig;
  View view = joined_game(rig, Preset::cargo);
  const auto [col, sign] = GENERATE(table<int, Sprite>({{2, Sprite::arrow_right},
                                                        {4, Sprite::arrow_right},
                                                        {5, Sprite::check},
                                                        {7, Sprite::check},
                                                        {8, Sprite::arrow_left}}));
  view.crates = {{9, crate_at(box_crate, {10, col}), Columns{5, 9}}};
  show_in(rig, view);
  CHECK(std::ranges::count(rig.texts(), "J", &Rig::Shown::text) == 0);
  for (const Sprite other : {Sprite::arrow_left, Sprite::arrow_right, Sprite::check}) {
    const Color color = other == Sprite::check ? palette::good : label_color(view.crates.front());
    CHECK(places_of(rig, other, color).size() == (other == sign ? 1 : 0));
  }
  view.crates.push_back({10, crate_at(box_crate, {20, 2}), Columns{0, 3}});
  show_in(rig, view);
  CHECK(std::ranges::count(rig.texts(), "J", &Rig::Shown::text) == 2);
}

TEST_CASE("a pushed crate slides") {
  Rig rig;
  View view = joined_game(rig, Preset::cargo);
  view.crates = {{0, crate_at(box_crate, {10, 2}), Columns{0, 2}}};
  show_in(rig, view);
  ++view.crates.front().piece.col;
  show_in(rig, view, {Pushed{1, Action::right, {}, {0}}});
  const auto sliding = places_of(rig, Sprite::arrow_left, label_color(view.crates.front()));
  rig.wait(200ms);
  const auto arrived = places_of(rig, Sprite::arrow_left, label_color(view.crates.front()));
  REQUIRE(arrived.size() == 1);
  CHECK(sliding.at(0).x < arrived.front().x);
}

TEST_CASE("a gold crate shows the team that would get it") {
  Rig rig;
  View view = joined_game(rig, Preset::tug);
  const auto marks_with_crate_at = [&](int col) {
    view.crates = {{0, crate_at(box_crate, {10, col})}};
    show_in(rig, view);
    return std::pair{places_of(rig, Sprite::sun, team_color(0)).size(),
                     places_of(rig, Sprite::moon, team_color(1)).size()};
  };
  const int border = view.teams[0].ground[0].last;
  const auto [suns, moons] = marks_with_crate_at(border - 1);
  CHECK(marks_with_crate_at(border - 2) == std::pair{suns + 1, moons});
  CHECK(marks_with_crate_at(border) == std::pair{suns, moons + 1});
}

TEST_CASE("events are put into words, which go away") {
  const auto [event, words] = GENERATE(
      table<Event, std::string>({{Delivered{0, crate_at(box_crate, {18, 4}), {0}, 1450}, "Delivered!"},
                                 {Delivered{0, crate_at(box_crate, {18, 4}), {}, 1450}, "+1,450"},
                                 {CrateLost{0, crate_at(box_crate, {18, 4})}, "Lost"},
                                 {Stole{1, 0}, "Steal by Bo"},
                                 {Assisted{0, 1}, "Assist by Ana"},
                                 {KnockedOut{1, {5, 10}, 120}, "Bo is knocked out! −120"},
                                 {LifeWon{3}, "A life won back!"},
                                 {StarEarned{1}, "A star earned!"},
                                 {LanesMoved{}, "The lanes have moved"},
                                 {SuddenDeath{}, "Sudden death! The next score wins."}}));
  CAPTURE(words);
  Rig rig;
  show_in(rig, joined_game(rig, Preset::cargo), {event});
  CHECK(rig.shows(words));
  CHECK(rig.app().needs_frame());
  rig.wait(3s);
  CHECK(!rig.shows(words));
}

TEST_CASE("a stage shows its goals in crates and rows for the whole board") {
  Stage stage = *built_in_stages().front();
  stage.crates.assign(5, stage.crates.front());
  stage.stars = {Star{10, 0}, Star{55, 1}, Star{100, 4}};
  Rules rules = rules_of(Preset::cargo);
  rules.stage = SharedStage{stage};
  View view = crowd(4, rules);
  view.haul->delivered = 2;
  view.haul->stars = 1;
  Rig rig;
  rig.join(view, keyboard_players(1, {}), {0});
  CHECK(rig.shows("1 crate\n6 crates · 2 rows\n10 crates · 8 rows\n"));
  CHECK(rig.shows("Delivered\n2 / 10\n"));
  // One in the status, and one beside its goal.
  CHECK(places_of(rig, Sprite::star, palette::gold).size() == 2);
}

TEST_CASE(
    "the list of stages shows the stars of the settings and the data folder, and opens the first that has "
    "none") {
  Rig rig;
  const auto& stages = built_in_stages();
  rig.app().change_settings([&](Settings& settings) { settings.stars = {{stages[0]->name, 3}}; });
  rig.folder().write("data/stars.json", R"({"format": 1, "stars": {"heave": 1}})");
  rig.click("Cargo stages");
  CHECK(rig.shows("Stars: 4 of 72"));
  CHECK(places_of(rig, Sprite::star, palette::gold).size() == 4);
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("Add a player here"));
  rig.tap({"Space"});
  REQUIRE(rig.comes_to_show("Delivered"));
  CHECK(rig.shows(stages[1]->title.in("en")));
}

TEST_CASE("a room's list has the room's stars, and its locked stages wait for the host's switch") {
  Rig rig;
  const auto& stages = built_in_stages();
  rig.app().change_settings([&](Settings& settings) { settings.stars = {{stages[0]->name, 2}}; });
  rig.click("Play");
  REQUIRE(rig.comes_to_show("Stage 1: "));
  rig.open_tab("Game");
  rig.click("Stages");
  CHECK(rig.shows("Stars: 2 of 72"));
  CHECK(places_of(rig, Sprite::lock, palette::faint).size() == stages.size() - 2);
  rig.click(stages.back()->title.in("en"));
  CHECK(rig.shows("Win a star on the stage before it"));
  rig.click("Open every stage");
  CHECK(eventually([&] {
    rig.wait({});
    return places_of(rig, Sprite::lock, palette::faint).empty();
  }));
  rig.click("24");
  CHECK(rig.comes_to_show("Stage 24: "));
}

TEST_CASE("an unfinished cup goes on in a local game, but not in place of a chosen stage") {
  Rig rig;
  rig.folder().write(
      "data/cups/local-1.json",
      encode_evening({.saved = std::time(nullptr),
                      .evening = {.programme = Programme{rules_of(Preset::tug), {3, 1, true}}}}));
  const bool chooses_stage = GENERATE(false, true);
  if (chooses_stage) rig.click("Cargo stages");
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("Add a player here"));
  CHECK(rig.shows("Cup: round 2 of 3") == !chooses_stage);
}

TEST_CASE("the status has the figures of the game that is played") {
  Rig rig;
  SECTION("Cargo") {
    View view = joined_game(rig, Preset::cargo);
    view.lives = 2;
    view.haul = Haul{.streak = 7, .most_lives = 5, .rows_to_life = 3};
    view.tick = 1;
    view.seats[0].state = SeatState::out;
    view.seats[0].piece.reset();
    view.seats[0].back_at = 2 * ticks_per_second;
    show_in(rig, view);
    for (const char* figure : {"Lives\n2\n", "Rows to a life\n3\n"}) CHECK(rig.shows(figure));
    CHECK(rig.shows("Back in 2"));
  }
  SECTION("Tug") {
    View view = joined_game(rig, Preset::tug);
    view.teams[0].score = 1200;
    view.teams[1].score = 600;
    show_in(rig, view);
    CHECK(rig.shows("Sun\n1,200\nMoon\n600\nTime left\n3:00\n"));
    view.teams[1].score = 1200;
    view.tick = *view.rules.time_limit_ticks + 5 * ticks_per_second;
    show_in(rig, view);
    CHECK(rig.shows("Sudden death\n0:05\n"));
  }
  SECTION("Versus") {
    View view = joined_game(rig, Preset::versus);
    view.seats[1].handicap = 1;
    view.seats[1].score = 800;
    show_in(rig, view);
    CHECK(rig.shows("Score\n0\nPlace\n2 / "));
    CHECK(!rig.shows("Top score"));
    CHECK(rig.shows("×2"));
  }
}

}  // namespace interlace::test
