#include "client/screens/screens.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Sent = std::vector<ClientMessage>;

/// A window with seat 0, some time after it has come.
struct SeatedWindow final : Rig {
  SeatedWindow(const View& view, bool host) {
    join(view, keyboard_players(1, {}), {0});
    hear(Role{host});
    wait(1s);
  }

  Sent take_sent() { return std::exchange(script.sent, {}); }
};

View paused_round(bool by_host) {
  View view = crowd(2);
  view.paused = true;
  view.paused_by = "Seat 1";
  view.pause_locked = by_host;
  return view;
}

}  // namespace

TEST_CASE("Escape in a network game pauses nobody, and Pause is a button") {
  SeatedWindow rig{crowd(2), false};
  rig.tap({"Escape"});
  CHECK(rig.shows("The round goes on."));
  rig.tap({"Escape", "Escape"});
  CHECK(rig.take_sent().empty());
  rig.click("Pause (3 left)");
  CHECK(rig.take_sent() == Sent{Pause{true}});
  rig.hear(paused_round(false));
  rig.tap({"Escape"});
  CHECK(rig.take_sent() == Sent{Pause{false}});
}

TEST_CASE("another's pause and resume leave one's menu open") {
  SeatedWindow rig{crowd(2), true};
  rig.tap({"Escape"});
  rig.hear(paused_round(false));
  CHECK(rig.shows("End the round"));
  rig.hear(crowd(2));
  CHECK(rig.shows("End the round"));
  CHECK(rig.take_sent().empty());
}

TEST_CASE("a guest is offered no button that the server would refuse") {
  View view = crowd(2);
  std::string note;
  SECTION("with no pauses left") {
    view.seats[0].pauses_left = 0;
    note = "You have no pauses left in this round.";
  }
  SECTION("in the host's pause") {
    view = paused_round(true);
    note = "Only the host can resume.";
  }
  SeatedWindow rig{view, false};
  rig.tap({"Escape"});
  CHECK(rig.shows(note));
  for (const char* button : {"\nResume", "\nPause (", "End the round", "Manage players"})
    CHECK(!rig.shows(button));
  rig.tap({"Enter"});
  CHECK(rig.take_sent().empty());
}

TEST_CASE("a guest's Space in the lobby and Enter in the results mean ready") {
  const auto [phase, key] =
      GENERATE(table<Phase, std::string>({{Phase::lobby, "Space"}, {Phase::over, "Enter"}}));
  View view = crowd_in(phase, 2);
  view.seats[1].away = view.seats[1].idle = GENERATE(false, true);
  SeatedWindow rig{view, false};
  rig.tap({"F1", key});
  view.seats[0].ready = true;
  rig.hear(view);
  rig.tap({key});
  CHECK(rig.shows("1 of 2 ready"));
  CHECK(rig.take_sent() == Sent{Ready{0, true}, Ready{0, true}});
  rig.click("Not ready");
  CHECK(rig.take_sent() == Sent{Ready{0, false}});
}

TEST_CASE("when all are ready, the window leaves the start to the server") {
  View view = crowd_in(GENERATE(Phase::lobby, Phase::over), 2);
  view.seats[0].ready = view.seats[1].ready = true;
  SeatedWindow rig{view, GENERATE(false, true)};
  CHECK(rig.take_sent().empty());
}

TEST_CASE("the buttons are those that the server grants, whatever the window might reckon") {
  SeatedWindow rig{crowd(2), true};
  rig.script.may = Rights{Right::pause};
  rig.hear(Role{true});
  rig.tap({"Escape"});
  CHECK(rig.shows("\nPause\n"));
  for (const char* button : {"End the round", "Manage players"}) CHECK(!rig.shows(button));

  // One who stands in for the host cannot end a podium.
  rig.script.may = Rights{Right::ready};
  rig.hear(crowd_in(Phase::over, 2));
  CHECK(rig.shows("I am ready"));
  CHECK(!rig.shows("To the lobby"));

  rig.hear(crowd_in(Phase::lobby, 2));
  rig.wait(1s);
  for (const char* tab : {"Game", "Players"}) {
    rig.open_tab(tab);
    for (const char* button : {"Start\n", "Add a bot", "Add a player here", "Stages"})
      CHECK(!rig.shows(button));
  }
}

TEST_CASE("the host starts without waiting") {
  SeatedWindow rig{crowd_in(Phase::lobby, 2), true};
  rig.tap({"Space"});
  rig.hear(crowd_in(Phase::over, 2));
  rig.wait(1s);
  rig.tap({"Enter"});
  CHECK(rig.take_sent() == Sent{Start{}, Reset{true}, Start{}});
}

TEST_CASE("ending the round asks first, and then shows the results") {
  Rig rig;
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("Add a player here"));
  rig.tap({"Space"});
  REQUIRE(rig.comes_to_show("Esc: pause"));
  rig.tap({"Escape"});
  rig.click("End the round");
  rig.click("Back");
  CHECK(rig.comes_to_show("Player 1 paused the round."));
  rig.click("End the round");
  rig.click("End the round");
  CHECK(rig.comes_to_show("Not quite"));
}

TEST_CASE("the host switches host-only, and hands the role on") {
  SeatedWindow rig{crowd_in(Phase::lobby, 2), true};
  rig.open_tab("Players");
  for (const char* button : {"Only I may start and pause", "Manage players", "Make host", "Make host"})
    rig.click(button);
  CHECK(rig.take_sent() == Sent{SetHostOnly{true}, SetHost{.person = 101}});
  rig.hear(Role{false});
  CHECK(rig.shows("I am ready"));
  CHECK(!rig.shows("Only I may"));
  CHECK(!rig.shows("Be the host again"));
}

TEST_CASE("the window that runs the server takes the role back") {
  Rig rig;
  rig.script.runs_server = true;
  rig.script.news.emplace_back(Welcome{.seats = {0}, .person = 100});
  rig.script.show(crowd_in(Phase::lobby, 2));
  rig.app().open(match_screen(rig.app(), std::make_unique<ScriptedLink>(rig.script), keyboard_players(1, {}),
                              std::nullopt));
  rig.wait({});
  rig.open_tab("Players");
  rig.click("Be the host again");
  CHECK(rig.script.sent == Sent{SetHost{.person = 100}});
}

TEST_CASE("the host mutes, kicks and bans a spectator") {
  SeatedWindow rig{crowd_in(Phase::lobby, 1), true};
  rig.hear(Spectators{{{7, false}}});
  rig.open_tab("Players");
  rig.click("Manage players");
  CHECK(rig.shows("Spectator 7"));
  for (const char* button : {"Mute", "Kick", "Ban", "Ban"}) rig.click(button);
  CHECK(rig.take_sent() ==
        Sent{Mute{std::nullopt, true, 7}, Kick{std::nullopt, false, 7}, Kick{std::nullopt, true, 7}});
}

}  // namespace interlace::test
