#include "proto/wire/reasons.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Commands = std::vector<ClientMessage>;

void manage(Rig& rig, const View& view) {
  rig.join(view, keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.open_tab("Players");
  rig.click("Manage players");
}

}  // namespace

TEST_CASE("a ban names the person that the host saw, though another has the seat by then", "[people]") {
  View view = crowd_in(Phase::lobby, 2);
  Rig rig;
  manage(rig, view);
  rig.click("Ban");
  view.seats[1].person = 200;
  rig.hear(view);
  rig.click("Ban");
  CHECK(rig.script.sent == Commands{Kick{.ban = true, .person = 101}});
}

TEST_CASE("nobody slides into the line of someone who has left", "[people]") {
  View view = crowd_in(Phase::lobby, 3);
  Rig rig;
  manage(rig, view);
  view.seats[1].person = 200;
  view.seats[1].name = "New";
  rig.hear(view);
  const std::string screen = rig.screen();
  CHECK(rig.shows("Has left\nSeat 1\n"));
  CHECK(screen.find("Seat 1") < screen.find("Seat 2"));
  CHECK(screen.find("Seat 2") < screen.find("New"));
}

TEST_CASE("the host unbans, locks the room and turns the chat off", "[people]") {
  View view = crowd_in(Phase::lobby, 1);
  Rig rig;
  manage(rig, view);
  rig.hear(Bans{{{7, "Troll"}}});
  for (const char* button : {"Unban", "Lock the room", "Chat for everyone", "Back"}) rig.click(button);
  CHECK(rig.script.sent == Commands{Unban{7}, SetLocked{true}, SetChat{false}});
  view.chat = false;
  rig.hear(view);
  CHECK(rig.shows("The chat is off"));
}

TEST_CASE("the host hands the line of someone who is away to a player who is here", "[people]") {
  View view = crowd_in(Phase::lobby, 3);
  view.seats[1].away = true;
  view.cup = Shared{Cup{3, 1, false, {{"Seat 1", 5, 5, 1, 41}, {"Seat 0", 2, 2, 0, 40}}}};
  Rig rig;
  manage(rig, view);
  CHECK(!rig.shows("Seat 0 · 2 points"));
  for (const char* button : {"Hand over", "Seat 2", "Hand over"}) rig.click(button);
  CHECK(rig.script.sent == Commands{HandOver{41, 2, 102}});
  CHECK(rig.shows("Manage players"));
}

TEST_CASE("a hosting window tells of a stranger who was refused, and can allow it", "[people]") {
  const Phase phase = GENERATE(Phase::lobby, Phase::playing);
  Rig rig;
  rig.join(crowd_in(phase, 1), keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.hear(error_for("stranger_refused", {"203.0.113.9"}));
  CHECK(rig.shows("203.0.113.9"));
  if (phase == Phase::lobby) {
    rig.click("Allow…");
  } else {
    rig.tap({"Escape"});
    for (const char* button : {"Manage players", "Let in other networks"}) rig.click(button);
  }
  CHECK(rig.script.sent.empty());
  rig.click("Let them in");
  CHECK(rig.script.sent == Commands{SetOpen{true}});
  CHECK(!rig.shows("Allow…"));
}

TEST_CASE("a window waits for a server that has stopped, at no form, and keeps the screen awake",
          "[people]") {
  Rig rig;
  CHECK(!rig.app().keeps_awake());
  rig.join(crowd(2), keyboard_players(2, {"Ana", "Bo"}), {0, 1});
  rig.hear(Reconnecting{error_for("shutdown")});
  rig.type_keys("wasd x");
  rig.wait(2h);
  CHECK(rig.shows("Waiting for it to come back"));
  CHECK(rig.app().keeps_awake());
  CHECK(rig.script.sent.empty());

  rig.hear(Welcome{.seats = {2, 3}});
  rig.hear(crowd(4));
  rig.tap({"A", "Left"});
  REQUIRE(rig.script.all<Play>().size() == 2);
  CHECK(rig.script.all<Play>()[0].seat == 2);
  CHECK(rig.script.all<Play>()[1].seat == 3);
}

TEST_CASE("the keys of a round that a restart breaks off do nothing in the lobby, until they rest",
          "[people]") {
  Rig rig;
  rig.join(crowd(2), keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.hear(crowd_in(Phase::lobby, 2));
  for (int presses = 0; presses < 8; ++presses) {
    rig.tap({"Space", "Up", "Enter", "C", "W"});
    rig.wait(250ms);
  }
  CHECK(rig.script.sent.empty());
  rig.wait(1s);
  rig.tap({"Space"});
  CHECK(rig.script.sent == Commands{Start{}});
}

TEST_CASE("the keys of a round that ends in trouble answer no question and fill no form", "[people]") {
  const auto [error, button] = GENERATE(table<Error, std::string>(
      {{error_for("removed"), "Try again"}, {error_for("no_password"), "Enter the password"}}));
  Rig rig;
  rig.join(crowd(2), keyboard_players(1, {}), {0});
  rig.hear(Trouble{Trouble::Cause::told, error});
  for (int presses = 0; presses < 20; ++presses) {
    rig.tap({"Space", "Enter"});
    rig.wait(200ms);
  }
  CHECK(rig.shows(button));
  CHECK(!rig.app().field_in_use());
  rig.wait(1s);
  rig.tap({"Left", "Enter"});
  CHECK(rig.shows("Host a game"));
}

}  // namespace interlace::test
