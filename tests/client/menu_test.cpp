#include <csignal>

#include "client/screens/screens.hpp"
#include "proto/files/puzzle_file.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server_process.hpp"

namespace interlace::test {
namespace {

constexpr int pad = 0;

/// Drops one bar, which fills a row, and ends the round.
void play_scoring_round(Rig& rig) {
  const ShapeSet bars{{shape_from("bar", {".....", ".....", "#####", ".....", "....."})}};
  rig.app().open(local_match(rig.app(), Rules{.width = 5, .pieces = bars}));
  REQUIRE(rig.comes_to_show("Add a player here"));
  rig.tap({"Space"});
  REQUIRE(rig.comes_to_show("Esc: pause"));
  rig.wait(1s);
  rig.tap({"Space", "Escape"});
  for (const char* button : {"End the round", "End the round"}) rig.click(button);
  REQUIRE(rig.comes_to_show("Scores"));
  rig.click("Scores");
  REQUIRE(rig.comes_to_show("High scores"));
}

}  // namespace

TEST_CASE("the keyboard, the mouse and a pad each reach the settings and come back") {
  Rig rig;
  SECTION("keyboard") {
    rig.tap({"Down", "Right", "Down", "Right", "Right", "Right", "Right", "Left", "Enter"});
  }
  SECTION("mouse") {
    rig.click("Settings");
  }
  SECTION("pad") {
    rig.tap({"Down", "Right", "Down", "Right", "Right", "Right", "Right", "Left", "ButtonA"}, pad);
  }
  CHECK(rig.shows("Reduce motion"));
  rig.tap({"ButtonB"}, pad);
  CHECK(rig.shows("Host a game"));
  rig.click("Quit");
  CHECK(rig.app().has_quit());
}

TEST_CASE("F11 switches to the full screen once, however long it is held") {
  Rig rig;
  rig.take(press("F11"));
  rig.tap({"F11"});
  CHECK(rig.app().fullscreen());
  CHECK(rig.app().settings().fullscreen);
}

TEST_CASE("a menu that nobody touches asks for no frames") {
  Rig rig;
  rig.frame();
  rig.frame();
  rig.wait(1min);
  CHECK(!rig.app().needs_frame());
}

TEST_CASE("a pad alone plays, and unplugging it pauses a local round") {
  Rig rig;
  rig.tap({"ButtonA"}, pad);
  REQUIRE(rig.comes_to_show("Push your crate"));
  rig.tap({"Start"}, pad);
  REQUIRE(rig.comes_to_show("Start: pause"));
  rig.take({.kind = InputEvent::Kind::pad_gone, .device = pad});
  CHECK(rig.comes_to_show("Player 1 paused the round."));
  CHECK(rig.shows("Gamepad 1 was unplugged."));
}

TEST_CASE("keys and buttons add local players, up to eight") {
  Rig rig;
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("1 player"));
  rig.tap({"W", "W", "T", "I", "Numpad8"});
  for (int device = 0; device < 4; ++device) rig.tap({"ButtonX"}, device);
  REQUIRE(rig.comes_to_show("8 players, 0 ready"));
  rig.tap({"Z"});
  CHECK(rig.comes_to_show("8 players, 1 ready"));
}

TEST_CASE("the keyboard test counts the keys that are down together") {
  Rig rig;
  rig.app().open(key_test_screen(rig.app()));
  for (const char* key : {"A", "S", "Left"}) rig.take(press(key));
  rig.take(release("S"));
  CHECK(rig.shows("Held now: 2. Most at once: 3."));
}

TEST_CASE("a pad types on the screen's keyboard") {
  Rig rig;
  rig.app().open(join_screen(rig.app()));
  rig.tap({"ButtonA", "Right", "ButtonA", "Down", "ButtonA", "ButtonB"}, pad);
  CHECK(rig.shows("\n2b\n"));
  CHECK(!rig.shows("Capitals"));
}

TEST_CASE("a pasted address, a wrong password and the right one lead to the lobby, which is remembered") {
  const ServerProcess server{{"--password", "open sesame", "--name", "The den"}};
  Rig rig;
  rig.click("Join a game");
  rig.pasted = " " + server.address() + "\n";
  rig.take({.kind = InputEvent::Kind::press, .key = "V", .control = true});
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("This server needs a password."));
  rig.type("guess");
  CHECK(!rig.shows("guess"));
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("The password is wrong."));
  rig.type("open sesame");
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show("Menu"));
  rig.open_tab("Players");
  CHECK(rig.shows("The den"));
  CHECK(rig.app().settings().recent_servers == std::vector{server.address()});
}

TEST_CASE(
    "after a restart of the server, clean or not, a keyboard's two players are back, and still the host") {
  const TempDir data;
  std::optional<ServerProcess> server;
  server.emplace(Words{"--data-dir", data.path().string(), "--password", "secret"});
  const Address address = parse_address(server->address());
  Rig rig{{.names = {"Ana", "Bo"}}};
  rig.app().open(joined_match(rig.app(), {.address = address, .password = "secret"}));
  REQUIRE(rig.comes_to_show("Change"));
  rig.open_tab("Players");
  const bool cleanly = GENERATE(true, false);
  server->signal(cleanly ? SIGTERM : SIGKILL);
  server->wait();
  REQUIRE(rig.comes_to_show(cleanly ? "The server has stopped." : "Reconnecting"));

  server.emplace(Words{"--data-dir", data.path().string(), "--password", "secret", "--port",
                       std::to_string(address.port)});
  REQUIRE(eventually([&] {
    rig.wait(10ms);
    return !rig.shows("The server has stopped.") && !rig.shows("Reconnecting");
  }));
  rig.click("Easy");
  CHECK(rig.comes_to_show("3 players"));
  for (const char* name : {"\nAna\n", "\nBo\n"}) CHECK(rig.shows(name));
}

TEST_CASE("a finished round is in the high scores and the replays, and either opens it") {
  Rig rig;
  play_scoring_round(rig);
  CHECK(rig.shows("Pushes taken"));
  rig.wait(2s);
  rig.click("Leave");
  SECTION("from the scores") {
    rig.click("High scores");
    rig.click("Player 1");
  }
  SECTION("from the replays") {
    rig.click("Replays");
    rig.click("Player 1");
  }
  CHECK(rig.comes_to_show("Step back"));
}

TEST_CASE("a replay pauses, steps, speeds up and seeks both ways") {
  Rig rig;
  const auto file = rig.folder().write("round.jsonl", R"({"format": 1, "players": ["Solo"]} {"tick": 3600})");
  rig.app().open(replay_screen(rig.app(), file));
  REQUIRE(rig.comes_to_show("Step back"));
  rig.tap({"Equal", "Equal", "Equal", "Equal", "Equal"});
  CHECK(rig.shows("16×"));
  rig.wait(250ms);
  CHECK(rig.shows("0:04 / 1:00"));
  rig.tap({"Space", "Right", "Right", "Left"});
  rig.wait(250ms);
  CHECK(rig.shows("0:09 / 1:00"));
  rig.tap({"Period", "Period"});
  CHECK(rig.shows("0:10 / 1:00"));
  rig.tap({"Comma"});
  CHECK(rig.shows("0:09 / 1:00"));
}

TEST_CASE("a missing or broken replay or puzzle gets a message in the window") {
  Rig rig;
  rig.app().open(replay_screen(rig.app(), rig.folder() / "nothing.jsonl"));
  CHECK(rig.comes_to_show("This replay cannot be opened"));
  rig.app().open(puzzle_screen(rig.app(), rig.folder().write("p.jsonl", "{\"format\": 9}"), 1));
  rig.wait({});
  CHECK(rig.shows("This puzzle cannot be opened"));
}

TEST_CASE("the whole tutorial can be done with the keys, and progress is saved") {
  Rig rig;
  rig.click("Tutorial");
  for (const Puzzle& lesson : tutorial_lessons()) {
    INFO(lesson.id);
    CHECK(!rig.shows("{"));
    int tick = 0;
    for (const Step& step : lesson.solution) {
      for (; tick < step.tick; ++tick) rig.wait(16'666'667ns);
      const auto* act = std::get_if<Act>(&step.deed);
      if (act != nullptr && lesson.people.contains(act->seat))
        rig.tap({usual_keys({Layout::alone, control_of(act->action)}).front()});
    }
    REQUIRE(rig.comes_to_show("Solved!"));
    rig.wait(1s);
    rig.tap({"Enter"});
  }
  CHECK(rig.shows("Host a game"));
  CHECK(rig.comes_to_save(
      [](const Settings& saved) { return saved.solved.size() == tutorial_lessons().size(); }));
}

TEST_CASE("Backspace starts a failed lesson over") {
  Rig rig;
  rig.click("Tutorial");
  for (int drops = 0; drops < 100 && !rig.shows("Not quite"); ++drops) {
    rig.tap({"Space"});
    rig.wait(250ms);
  }
  REQUIRE(rig.shows("Not quite"));
  rig.tap({"Backspace"});
  CHECK(!rig.shows("Not quite"));
}

TEST_CASE("a replay that loads shows how far it is, and Escape stops it") {
  Rig rig;
  std::string players = R"("A")";
  for (int seat = 1; seat < max_seats; ++seat) players += R"(, "A")";
  const auto file =
      rig.folder().write("day.jsonl", R"({"format": 1, "rules": {"gravity_ticks": 3600}, "players": [)" +
                                          players + R"(]} {"tick": 5184000})");
  rig.app().open(replay_screen(rig.app(), file));
  rig.wait({});
  CHECK(rig.shows("%"));
  rig.tap({"Escape"});
  CHECK(rig.shows("Host a game"));
}

TEST_CASE("watching a puzzle's solution does not count as solving it") {
  Rig rig;
  rig.click("Puzzles");
  rig.tap({"Enter"});
  rig.click("Show me");
  for (int step = 0; step < 400; ++step) rig.wait(100ms);
  CHECK(std::ranges::count(rig.heard, Sound::fanfare) >= 1);
  CHECK(rig.app().settings().solved.empty());
}

}  // namespace interlace::test
