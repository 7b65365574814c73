#include <csignal>
#include <filesystem>

#include <fmt/format.h>

#include "proto/wire/address.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"
#include "tests/window/desktop.hpp"

namespace interlace::test {
namespace {

bool holds(const std::vector<Event>& events, const Event& event) {
  return std::ranges::find(events, event) != events.end();
}

bool is_playing(const View& view) {
  return view.phase == Phase::playing;
}

}  // namespace

TEST_CASE("four people at one keyboard each have all their keys, and SIGTERM completes the recording") {
  const TempDir folder;
  Desktop desktop{{"local", "--players", "4", "--rules", folder.write("rules.json", slow_fall)}};
  desktop.start_round("a");
  std::vector<Act> expected;
  Seat seat = 0;
  for (const Words& keys :
       std::vector<Words>{{"a", "d", "s", "e", "w", "q", "x", "z"},
                          {"f", "h", "g", "y", "t", "r", "b", "v"},
                          {"j", "l", "k", "o", "i", "u", "comma", "m"},
                          {"Left", "Right", "Down", "Prior", "Up", "Return", "Next", "End"}}) {
    desktop.tap(keys);
    for (int action = 0; action < std::ssize(keys); ++action)
      expected.push_back({seat, static_cast<Action>(action)});
    ++seat;
  }
  REQUIRE(desktop.records("hold", 5));
  desktop.game().signal(SIGTERM);
  CHECK(desktop.game().wait() == 0);
  CHECK(desktop.game().err().empty());
  // On a busy machine a tap may last long enough to repeat.
  std::vector<Act> acts = played_in(desktop.recording()).acts;
  acts.erase(std::ranges::unique(acts).begin(), acts.end());
  CHECK(acts == expected);
}

TEST_CASE("a held key repeats, and pushes the other player's piece") {
  const TempDir folder;
  Desktop desktop{
      {"local", "--players", "2", "--seed", "1", "--rules", folder.write("rules.json", slow_fall)}};
  desktop.start_round("e");
  desktop.control({"keydown", "d"});
  REQUIRE(desktop.records("right", 14));
  CHECK(holds(played_in(desktop.recording()).events, Pushed{0, Action::right, {1}}));
}

TEST_CASE("from the title to hosting: a guest joins, is pushed, and is told when the host quits") {
  const TempDir folder;
  Desktop desktop{{"--seed", "1", "--rules", folder.write("rules.json", slow_fall)}};
  // A key between them keeps two presses from being a double one.
  desktop.tap({"Down", "Right", "Return", "Control_L", "Return"});
  const std::string ready = desktop.game().await_out("listening on");
  TcpClient guest{parse_address(ready.substr(ready.rfind(' '))).port};
  desktop.game().await_err("joins from this window");
  guest.join({"Guest"});
  desktop.tap({"space"});
  guest.await_view(is_playing);
  desktop.control({"keydown", "Right"});
  guest.await_view([&](const View&) { return holds(guest.events(), Pushed{0, Action::right, {1}}); });
  desktop.control({"keyup", "Right"});
  desktop.tap({"Escape", "Down", "Return"});
  CHECK(guest.await_view([](const View& view) { return view.paused; }).paused_by == "Player 1");
  desktop.game().signal(GENERATE(SIGINT, SIGHUP));
  CHECK(guest.await<Error>().code == error_code::shutdown);
  CHECK(desktop.game().wait() == 0);
}

TEST_CASE("a window joins by name, plays a round to its end, and F1 returns to the lobby") {
  const TempDir folder;
  const ServerProcess server{{"--rules", folder.write("rules.json", R"({"time_limit_ticks": 30})")}};
  TcpClient watcher{server.port()};
  watcher.join(Hello{});
  const Desktop desktop{
      {"join", "localhost:" + std::to_string(server.port()), "--player", "波", "--player", "Two"}};
  CHECK(watcher.await_view([](const View& view) { return view.seats.size() == 2; }).seats[0].name == "波");
  const auto press_until = [&](const char* key, const std::function<bool(Phase)>& reached) {
    return eventually([&] {
      desktop.tap({key});
      return reached(watcher.sync().phase);
    });
  };
  REQUIRE(press_until("space", [](Phase phase) { return phase != Phase::lobby; }));
  watcher.await_view([](const View& view) { return view.phase == Phase::over; });
  CHECK(press_until("F1", [](Phase phase) { return phase == Phase::lobby; }));
}

TEST_CASE("after kill -9 the same command gets its seat and its score back") {
  const TempDir folder;
  const ServerProcess server{{"--max-players", "2", "--rules", folder.write("rules.json", slow_fall)}};
  TcpClient host{server.port()};
  host.join({"Host"});
  Desktop desktop{{"join", server.address(), "--player", "Guest"}};
  host.await_view([](const View& view) { return view.seats.size() == 2; });
  host.send(Start{});
  host.await_view(is_playing);
  const auto guest_after = [&](const char* key) {
    desktop.tap({key});
    return host.sync().seats.at(1);
  };
  // One drop only, since a second that came late would change the score.
  REQUIRE(eventually([&] { return guest_after("Up").ack > 0; }));
  desktop.tap({"space"});
  host.await_view([](const View& view) { return view.seats.at(1).serial > 1; });
  const SeatView before = host.sync().seats.at(1);

  desktop.crash_and_restart();
  REQUIRE(eventually([&] { return guest_after("Prior").lifts > 0; }));
  const View& view = host.sync();
  REQUIRE(view.seats.size() == 2);
  CHECK(view.seats[1].seat == before.seat);
  CHECK(view.seats[1].name == "Guest");
  CHECK(view.seats[1].score == before.score);
  CHECK(view.seats[1].serial >= before.serial);
}

TEST_CASE("under nohup a hosting window plays on after SIGHUP") {
  Desktop desktop{{"host"}, {}, {"nohup"}};
  desktop.game().await_err("joins from this window");
  desktop.game().signal(SIGHUP);
  desktop.start_round("Prior");
  CHECK(desktop.game().running());
}

TEST_CASE("SIGTERM ends a window that is loading a replay") {
  const TempDir folder;
  std::string players = R"("A")";
  for (int seat = 1; seat < max_seats; ++seat) players += R"(, "A")";
  const std::string day =
      R"({"format": 1, "rules": {"gravity_ticks": 3600}, "players": [)" + players + R"(]} {"tick": 5184000})";
  Desktop desktop{{"replay", folder.write("day.jsonl", day)}};
  desktop.game().signal(SIGTERM);
  CHECK(desktop.game().wait() == 0);
  CHECK(desktop.game().err().empty());
}

TEST_CASE("a key that is rebound in the settings plays") {
  Desktop desktop{{}};
  desktop.tap({"Down", "Down"});
  desktop.tap(Words(8, "Right"));
  desktop.tap({"Left", "Return", "Control_L", "Return", "Control_L", "Return", "n", "Escape", "Escape"});
  desktop.tap({"Up", "Up", "Return"});
  REQUIRE(eventually([&] {
    desktop.tap({"space", "n"});
    return !desktop.recording().empty();
  }));
  CHECK(desktop.records(R"("action":"left")"));
}

TEST_CASE("from the title to a server that was found", "[may-skip]") {
  // Discovery broadcasts, so it runs only on a network of its own.
  if (run({"unshare", "-rn", "ip", "link", "set", "lo", "up"}).status != 0) {
    WARN("skipped: this machine cannot make a network namespace");
    return;
  }
  Process server{{"unshare", "-rn", "sh", "-c", R"(ip link set lo up && exec "$0" --port 0)", server_program},
                 {{"INTERLACE_NO_DISCOVERY", std::nullopt}}};
  server.await_out("listening on");
  const Desktop desktop{{"--player", "Finder"},
                        {{"INTERLACE_NO_DISCOVERY", std::nullopt}},
                        {"nsenter", "-t", std::to_string(server.id()), "-U", "-n", "--preserve-credentials"}};
  desktop.tap({"Down", "Return"});
  CHECK(eventually([&] {
    desktop.tap({"Return"});
    return server.err().find("\"Finder\" joins") != std::string::npos;
  }));
}

TEST_CASE("with no audio device the terminal stays quiet") {
  Desktop desktop{{"local"}, {{"SDL_AUDIODRIVER", "alsa"}, {"ALSA_CONFIG_PATH", "/nonexistent"}}};
  desktop.start_round("Prior");
  desktop.tap({"space"});
  REQUIRE(desktop.records(R"("action":"drop")"));
  desktop.game().signal(SIGTERM);
  CHECK(desktop.game().wait() == 0);
  CHECK(desktop.game().err().empty());
}

TEST_CASE("the lobby's music reaches the sound device, which is left alone when the sound is off") {
  const int volume = GENERATE(60, 0);
  const TempDir folder;
  std::filesystem::create_directory(folder / "interlace");
  folder.write("interlace/settings.json", fmt::format(R"({{"format": 1, "volume": {}}})", volume));
  const std::filesystem::path samples = folder / "samples";
  Desktop desktop{{"local"},
                  {{"XDG_CONFIG_HOME", folder.path().string()},
                   {"SDL_AUDIODRIVER", "disk"},
                   {"SDL_DISKAUDIOFILE", samples.string()}}};
  if (volume > 0) {
    CHECK(eventually([&] {
      return std::filesystem::exists(samples) &&
             read_file(samples).find_first_not_of('\0') != std::string::npos;
    }));
  } else {
    desktop.start_round("Prior");
    CHECK_FALSE(std::filesystem::exists(samples));
  }
}

TEST_CASE("with no display the game exits 1 with a message") {
  const auto display = GENERATE(std::optional<std::string>{}, std::optional<std::string>{"nonsense"});
  const Finished finished = run({client_program, "local"}, {{"DISPLAY", display}});
  CHECK(finished.status == 1);
  CHECK(finished.err.find("display") != std::string::npos);
}

TEST_CASE("with no font the game exits 1 with a message") {
  const TempDir folder;
  Process screen = virtual_screen();
  const Finished finished =
      run({client_program}, {{"DISPLAY", display_of(screen)},
                             {"FONTCONFIG_FILE", folder.write("fonts.conf", "<fontconfig/>")},
                             {"ASAN_OPTIONS", "detect_leaks=0"}});
  CHECK(finished.status == 1);
  CHECK(finished.err.find("no font is installed") != std::string::npos);
  screen.signal(SIGTERM);
  screen.wait();
}

TEST_CASE("a usage error exits 2 and names the cause") {
  const auto [arguments, cause] =
      GENERATE(table<Words, std::string>({{{"local", "--players", "5"}, "from 1 to 4"},
                                          {{"join", "den:port"}, "the port in"},
                                          {{"join"}, "ADDRESS"},
                                          {{"join", "den", "--spectate", "--players", "2"}, "takes no seat"},
                                          {{"local", "--bots", "64"}, "64 seats"}}));
  Words command = arguments;
  command.insert(command.begin(), client_program);
  const Finished finished = run(command, {{"DISPLAY", std::nullopt}});
  CHECK(finished.status == 2);
  CHECK(finished.err.find(cause) != std::string::npos);
}

}  // namespace interlace::test
