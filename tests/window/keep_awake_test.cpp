#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/window/desktop.hpp"

namespace interlace::test {
namespace {

/// Whether a screen saver that waits one second comes on, before the display has been idle for twice that.
bool saver_comes_on(const Desktop& desktop) {
  desktop.run_beside({"xset", "s", "1", "s", "reset"});
  std::string said;
  REQUIRE(eventually([&] {
    said = desktop.run_beside({"python3", INTERLACE_SOURCE_DIR "/tests/window/screen_saver.py"});
    return said.starts_with("on") || std::stoi(said.substr(said.find(' '))) > 2000;
  }));
  return said.starts_with("on");
}

}  // namespace

TEST_CASE("the screen saver stays off over a projector, and comes on over the title screen") {
  CHECK_FALSE(saver_comes_on(Desktop{{"host", "--spectate", "--fullscreen"}}));
  CHECK(saver_comes_on(Desktop{{}}));
}

TEST_CASE("a replay holds off the X server's screen saver and the desktop's, until it is left") {
  const TempDir folder;
  const std::string address = "unix:path=" + (folder / "bus").string();
  Process bus{{"dbus-daemon", "--session", "--nofork", "--print-address", "--address", address}};
  bus.await_out("unix:");
  Process monitor{{"dbus-monitor", "--address", address}};
  monitor.await_out("NameLost");
  const Desktop desktop{
      {"replay", folder.write("round.jsonl", R"({"format": 1, "players": ["Ana"]} {"tick": 600})")},
      {{"DBUS_SESSION_BUS_ADDRESS", address}}};
  CHECK(monitor.await_out("destination=org.freedesktop.ScreenSaver").ends_with("member=Inhibit"));
  CHECK(monitor.await_out("destination=org.gnome.SessionManager").ends_with("member=Inhibit"));
  CHECK_FALSE(saver_comes_on(desktop));

  // The first to lose its name was the monitor.
  const auto has_left_bus = [&] {
    const std::string seen = monitor.out();
    return seen.find("NameLost") != seen.rfind("NameLost");
  };
  CHECK_FALSE(has_left_bus());
  desktop.tap({"Escape"});
  CHECK(eventually(has_left_bus));
  CHECK(saver_comes_on(desktop));
}

}  // namespace interlace::test
