#include "client/screens/screens.hpp"
#include "proto/files/puzzle_file.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

using Actions = std::vector<Action>;

/// Since the last call.
Actions actions_sent(Rig& rig) {
  Actions actions;
  for (const Play& play : rig.script.all<Play>()) actions.push_back(play.action);
  rig.script.sent.clear();
  return actions;
}

void sit_alone_at(Rig& rig, const View& view) {
  rig.join(view, keyboard_players(1, {}), {0});
}

void begin_local_round(Rig& rig) {
  rig.app().change_settings([](Settings& settings) { settings.last_game = Rules{}; });
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("1 player"));
  rig.tap({"Space"});
  REQUIRE(rig.comes_to_show("R: start over"));
}

}  // namespace

TEST_CASE("one who is alone turns with X and Z, lifts with V, and makes a half turn with A") {
  Rig rig;
  sit_alone_at(rig, crowd(2));
  rig.tap({"X", "Z", "V", "A"});
  CHECK(actions_sent(rig) == Actions{Action::cw, Action::ccw, Action::up, Action::cw, Action::cw});
}

TEST_CASE("in the lobby those spare keys still let a friend sit down") {
  Rig rig;
  sit_alone_at(rig, crowd_in(Phase::lobby, 1));
  rig.tap({GENERATE(as<std::string>{}, "A", "X", "R")});
  CHECK(rig.script.all<Sit>().size() == 1);
}

TEST_CASE("an instant repeat crosses free cells at once, and then pushes a step at a time") {
  Rig rig{{}, R"({"instant_repeat": true})"};
  sit_alone_at(rig, game_from({"aa......bb......", "aa......bb......"}).view());
  rig.take(press("Right"));
  rig.wait(167ms);
  CHECK(actions_sent(rig) == Actions(6, Action::right));
  rig.wait(33ms);
  CHECK(actions_sent(rig) == Actions{Action::right});
}

TEST_CASE("an instant soft drop reaches the ground, and does not lock the piece") {
  Rig rig{{}, R"({"soft_drop_ms": 0})"};
  sit_alone_at(rig, game_from({".aa...", ".aa...", "......", "......", "......", "......"}).view());
  rig.take(press("Down"));
  CHECK(actions_sent(rig) == Actions(4, Action::down));
  rig.wait(1s);
  CHECK(actions_sent(rig).empty());
}

TEST_CASE("slides to and fro on the widest board keep within the server's rate") {
  Rig rig{{}, R"({"repeat_delay_ms": 30, "instant_repeat": true})"};
  const std::string row = "aa" + std::string(200, '.');
  sit_alone_at(rig, game_from({row, row}).view());
  for (int turn = 0; turn < 20; ++turn) {
    const char* key = turn % 2 == 0 ? "Right" : "Left";
    rig.take(press(key));
    for (int step = 0; step < 10; ++step) rig.wait(10ms);
    rig.take(release(key));
  }
  const std::size_t in_two_seconds = actions_sent(rig).size();
  CHECK(in_two_seconds > 200);
  CHECK(in_two_seconds <= 480);
}

TEST_CASE("a turn or a hold that comes just before the piece is played on it") {
  Rig rig;
  const View begun = crowd(2, rules_of(Preset::standard));
  View before = begun;
  if (GENERATE(true, false)) {
    before.countdown = 1;
  } else {
    before.seats[0].piece.reset();
    before.seats[0].state = SeatState::waiting;
    before.knows_rules = false;
  }
  sit_alone_at(rig, before);
  Actions expected;
  SECTION("the hold first, and only the last turn") {
    rig.tap({"Up", "Enter", "C", "Space", "Left"});
    rig.wait(250ms);
    expected = {Action::hold, Action::ccw};
  }
  SECTION("a key that is held, however early") {
    rig.take(press("Up"));
    rig.wait(3s);
    expected = {Action::cw};
  }
  SECTION("but not a tap of long ago") {
    rig.tap({"Up"});
    rig.wait(400ms);
  }
  actions_sent(rig);
  rig.hear(begun);
  rig.wait({});
  CHECK(actions_sent(rig) == expected);
}

TEST_CASE("a key that is held through the menu goes on, with no burst, and one that was let go does not") {
  Rig rig;
  sit_alone_at(rig, crowd(2));
  rig.take(press("Left"));
  rig.take(press("Down"));
  rig.tap({"Escape"});
  actions_sent(rig);
  rig.wait(5s);
  rig.take(release("Down"));
  CHECK(actions_sent(rig).empty());
  rig.tap({"Escape"});
  rig.wait(40ms);
  CHECK(actions_sent(rig) == Actions(2, Action::left));
}

TEST_CASE("losing the focus pauses a round with no network, and no other") {
  Rig rig;
  const bool networked = GENERATE(true, false);
  if (!networked) rig.script.addresses.clear();
  sit_alone_at(rig, crowd(1));
  rig.take({.kind = InputEvent::Kind::focus_lost});
  CHECK(rig.script.all<Pause>().size() == (networked ? 0U : 1U));
}

TEST_CASE("losing the focus pauses a puzzle") {
  Rig rig;
  rig.app().open(puzzle_screen(rig.app(), tutorial_lessons(), 1));
  for (int times = 0; times < 2; ++times) {
    rig.take({.kind = InputEvent::Kind::focus_lost});
    CHECK(rig.shows("Paused"));
  }
  rig.tap({"R"});
  CHECK(!rig.shows("Paused"));
}

TEST_CASE("R starts a solo round over, also from its results") {
  Rig rig;
  begin_local_round(rig);
  REQUIRE(eventually([&] {
    rig.tap({"Space"});
    rig.wait(1s);
    return rig.shows("Play again");
  }));
  rig.wait(1s);
  rig.tap({"R"});
  REQUIRE(rig.comes_to_show("R: start over"));
}

TEST_CASE("R does nothing while anyone else plays, or for a guest") {
  const auto [seats, is_host, restarts] =
      GENERATE(table<int, bool, bool>({{1, true, true}, {2, true, false}, {1, false, false}}));
  Rig rig;
  sit_alone_at(rig, crowd(seats));
  rig.hear(Role{is_host});
  rig.tap({"R"});
  CHECK(rig.script.all<Reset>().size() == (restarts ? 1U : 0U));
  CHECK(rig.script.all<Start>().size() == (restarts ? 1U : 0U));
}

TEST_CASE("the chat opens by the place of its key or by a slash, but not by a player's key that types one") {
  const auto [key, character, opens] =
      GENERATE(table<std::string, char, bool>({{"Slash", '-', true}, {"7", '/', true}, {"X", '/', false}}));
  Rig rig;
  sit_alone_at(rig, crowd(2));
  rig.take(press(key));
  rig.type(std::string{character});
  rig.type("hi");
  CHECK(rig.shows("\nhi\n") == opens);
  CHECK(rig.app().field_in_use().has_value() == opens);
}

}  // namespace interlace::test
