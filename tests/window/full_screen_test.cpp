#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/window/desktop.hpp"

namespace interlace::test {
namespace {

void check_full_screen_on_second_monitor(bool with_manager) {
  const TempDir folder;
  Desktop desktop{{"local", "--rules", folder.write("rules.json", slow_fall)}};
  desktop.run_beside({"xrandr", "--setmonitor", "*first", "600/150x720/180+0+0", "screen"});
  desktop.run_beside({"xrandr", "--setmonitor", "second", "680/170x720/180+600+0", "none"});
  std::optional<Process> manager;
  if (with_manager) {
    manager.emplace(Words{"openbox", "--startup", "echo ready"}, Variables{{"DISPLAY", desktop.display()}});
    manager->await_out("ready");
  }
  std::string window = desktop.control({"search", "--sync", "--onlyvisible", "--name", "^Interlace$"});
  window.pop_back();
  const auto geometry = [&] { return desktop.control({"getwindowgeometry", "--shell", window}); };
  const auto comes_to_be = [&](const std::string& part) {
    return eventually([&] { return geometry().find(part) != std::string::npos; });
  };
  desktop.control({"windowfocus", "--sync", window});
  desktop.start_round("Prior");
  desktop.control({"windowmove", window, "700", "100", "windowsize", window, "480", "270"});
  REQUIRE(comes_to_be("WIDTH=480\nHEIGHT=270"));
  const std::string before = geometry();

  desktop.tap({"F11"});
  CHECK(comes_to_be("X=600\nY=0\nWIDTH=680\nHEIGHT=720"));
  CHECK(desktop.control({"mousemove", "20", "20", "getmouselocation"}).starts_with("x:20 y:20"));
  desktop.tap({"F11"});
  CHECK(comes_to_be(before));
  // Neither has paused the round.
  desktop.tap({"c"});
  CHECK(desktop.records(R"("action":"hold")"));
}

}  // namespace

TEST_CASE("F11 fills the monitor that the window is on, leaves the mouse free, and gives the place back") {
  check_full_screen_on_second_monitor(false);
}

TEST_CASE("F11 does the same under a window manager", "[may-skip]") {
  if (run({"sh", "-c", "command -v openbox"}).status != 0) {
    WARN("skipped: Openbox is not installed");
    return;
  }
  check_full_screen_on_second_monitor(true);
}

TEST_CASE("a round with no network pauses when the window loses the focus") {
  const TempDir folder;
  const Desktop desktop{{"local", "--rules", folder.write("rules.json", slow_fall)}};
  desktop.start_round("Prior");
  desktop.control({"search", "--maxdepth", "0", "--name", "", "windowfocus", "--sync"});
  desktop.control({"search", "--onlyvisible", "--name", "^Interlace$", "windowfocus", "--sync"});
  // Had it not paused, Escape would now.
  desktop.tap({"Escape"});
  CHECK(eventually([&] {
    desktop.tap({"c"});
    return desktop.recording().find(R"("action":"hold")") != std::string::npos;
  }));
}

}  // namespace interlace::test
