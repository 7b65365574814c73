#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void host_alone_in(Rig& rig, Phase phase) {
  rig.join(crowd_in(phase, 2), keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.wait(1s);
}

InputEvent with_control(std::string key) {
  return {.kind = InputEvent::Kind::press, .key = std::move(key), .control = true};
}

}  // namespace

TEST_CASE("a line of chat is text from its slash to its Enter, whatever happens meanwhile") {
  const Phase first = GENERATE(Phase::lobby, Phase::playing, Phase::over);
  View then = crowd_in(GENERATE(Phase::lobby, Phase::playing, Phase::over), 2);
  then.paused = then.phase == Phase::playing && GENERATE(false, true);
  Rig rig;
  host_alone_in(rig, first);
  rig.type_keys("/ we ");
  rig.hear(then);
  rig.type_keys("can do it");
  CHECK(rig.shows("we can do it"));
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Say{"we can do it"}});
}

TEST_CASE("a click in the open chat, or beside it, leaves the keys text") {
  Rig rig;
  host_alone_in(rig, Phase::playing);
  rig.type_keys("/x");
  rig.click(GENERATE("x", "Next"));
  rig.type_keys(" c");
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Say{"x c"}});
}

TEST_CASE("after a line that was sent in the lobby, the keys play in the round") {
  Rig rig;
  host_alone_in(rig, Phase::lobby);
  rig.click("Press / to chat");
  rig.type_keys("hi");
  rig.tap({"Enter"});
  rig.hear(crowd(2));
  rig.tap({"Left"});
  CHECK(rig.script.all<Play>().size() == 1);
}

TEST_CASE("a line that is entered while the connection is broken goes when it is back") {
  Rig rig;
  host_alone_in(rig, Phase::playing);
  rig.hear(Reconnecting{});
  rig.type_keys("/back soon");
  rig.tap({"Enter"});
  CHECK(rig.script.sent.empty());
  rig.hear(Welcome{.seats = {0}});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Say{"back soon"}});
}

TEST_CASE("a name that is typed goes before the start") {
  Rig rig;
  View view = crowd_in(Phase::lobby, 1);
  view.seats[0].name = "Old";
  rig.join(view, keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.open_tab("Players");
  for (int tabs = 0; tabs < 60 && !rig.shows("Your name"); ++tabs) rig.tap({"Tab"});
  rig.type_keys("ana");
  const Rename rename{0, "ana"};
  SECTION("by a click") {
    rig.click("Start");
    CHECK(rig.script.sent == std::vector<ClientMessage>{rename, Start{}});
  }
  SECTION("by someone else, after a moment") {
    rig.wait(1s);
    CHECK(rig.script.sent == std::vector<ClientMessage>{rename});
  }
  SECTION("or else is finished during the round, and goes in the next lobby") {
    rig.hear(crowd(1));
    rig.type_keys(" c");
    rig.tap({"Enter"});
    CHECK(rig.script.sent.empty());
    rig.hear(view);
    CHECK(rig.script.sent == std::vector<ClientMessage>{Rename{0, "ana c"}});
  }
  CHECK(rig.app().settings().name.starts_with("ana"));
}

TEST_CASE("a name that is typed in the settings steers nothing when the round starts") {
  Rig rig;
  host_alone_in(rig, Phase::lobby);
  rig.open_tab("Game");
  rig.click("Settings");
  rig.click("Your name");
  rig.type_keys("a");
  rig.hear(crowd(2));
  rig.type_keys(" c");
  CHECK(rig.shows("The round has started."));
  rig.tap({"Escape"});
  CHECK(rig.app().settings().name == "a c");
  CHECK(rig.script.sent.empty());
}

TEST_CASE("a name that is typed for joining is kept without joining") {
  Rig rig;
  rig.click("Join a game");
  rig.click("Your name");
  rig.type("波");
  rig.tap({"Escape"});
  CHECK(rig.app().settings().name == "波");
}

TEST_CASE("two edits of the rules within a round trip both hold") {
  Rig rig;
  host_alone_in(rig, Phase::lobby);
  rig.open_tab("Game");
  rig.click("Custom");
  rig.click("Pushing");
  rig.hear(crowd_in(Phase::lobby, 2));
  rig.click("Speed up");
  rig.click("A row falls in");
  rig.click("A row falls in");
  Rules rules;
  for (const Configure& configure : rig.script.all<Configure>()) {
    CHECK(configure.rules.named.size() == 1);
    rules = changed(rules, configure.rules);
  }
  CHECK(rules == Rules{.gravity_ticks = 60, .speed_up = false, .push = false});
}

TEST_CASE("the caret, Backspace and Delete take a flag or a joined emoji whole") {
  Rig rig;
  host_alone_in(rig, Phase::lobby);
  rig.type_keys("/");
  rig.type("🇩🇪a👍🏽b🇫🇷");
  rig.tap({"Backspace", "Left", "Left", "Delete", "Home", "Right"});
  rig.type("x");
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Say{"🇩🇪xab"}});
}

TEST_CASE("Ctrl+A selects all of a field") {
  Rig rig;
  host_alone_in(rig, Phase::lobby);
  rig.type_keys("/old");
  rig.take(with_control("A"));
  rig.type("\x01");
  std::string expected;
  SECTION("and typing replaces it") {
    expected = "x";
  }
  SECTION("and Backspace deletes it") {
    rig.tap({"Backspace"});
    expected = "x";
  }
  SECTION("and pasting replaces it") {
    rig.pasted = "new";
    rig.take(with_control("V"));
    expected = "newx";
  }
  SECTION("and an arrow goes to one end") {
    rig.tap({"Left"});
    expected = "xold";
  }
  rig.type_keys("x");
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Say{expected}});
}

}  // namespace interlace::test
