#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void host_lobby_of(Rig& rig, int seats) {
  rig.join(crowd_in(Phase::lobby, seats), keyboard_players(1, {}), {0});
  rig.hear(Role{true});
}

void press_twice(Rig& rig, const std::string& key, Duration apart) {
  for (int presses = 0; presses < 2; ++presses) {
    rig.take(press(key));
    rig.take(release(key));
    rig.wait(apart);
  }
}

}  // namespace

TEST_CASE("a double click acts once", "[double]") {
  Rig rig;
  host_lobby_of(rig, 2);
  rig.open_tab("Players");
  const std::string button = GENERATE("Easy", "Start", "Ready", "Only I may start and pause", "Kick", "Mute");
  if (button == "Kick" || button == "Mute") rig.click("Manage players");
  rig.double_click(button);
  CHECK(rig.script.sent.size() == 1);
}

TEST_CASE("the second half lands on nothing that has replaced the button", "[double]") {
  Rig rig;
  host_lobby_of(rig, 2);

  SECTION("a screen") {
    rig.open_tab("Game");
    rig.double_click("Custom");
    CHECK(rig.shows("Board: "));
  }
  SECTION("a question") {
    rig.open_tab("Players");
    rig.click("Manage players");
    rig.click("Ban");
    rig.tap({"Escape"});
    press_twice(rig, "Enter", 150ms);
    CHECK(rig.shows("Ban Seat 1?"));
  }
  SECTION("the Start that has the focus after a line of chat") {
    rig.type_keys("/");
    press_twice(rig, "Enter", 150ms);
  }
  CHECK(rig.script.sent.empty());
}

TEST_CASE("the second half of the press that starts a round drops no piece", "[double]") {
  Rig rig;
  host_lobby_of(rig, 2);
  rig.take(press("Space"));
  rig.take(release("Space"));
  rig.hear(crowd(2));
  rig.take(press("Space"));
  CHECK(rig.script.sent == std::vector<ClientMessage>{Start{}});
}

TEST_CASE("steppers, play and slower presses count each time", "[double]") {
  Rig rig;
  host_lobby_of(rig, 2);

  SECTION("a stepper") {
    rig.open_tab("Game");
    rig.double_click("Cup");
  }
  SECTION("slower presses") {
    press_twice(rig, "Enter", 400ms);
  }
  SECTION("a piece's turn") {
    rig.hear(crowd(2));
    press_twice(rig, "Enter", 50ms);
  }
  CHECK(rig.script.sent.size() == 2);
}

}  // namespace interlace::test
