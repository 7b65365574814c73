#include <csignal>
#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"
#include "tests/window/desktop.hpp"

// To xdotool a number is a key's place, as X counts them.

namespace interlace::test {
namespace {

std::vector<Act> acts_without_repeats(const Desktop& desktop) {
  // On a busy machine a tap may last long enough to repeat.
  std::vector<Act> acts = played_in(desktop.recording()).acts;
  acts.erase(std::ranges::unique(acts).begin(), acts.end());
  return acts;
}

/// A window at a server, and someone who watches it.
struct Watched {
  explicit Watched(const Variables& variables = {}) : desktop{{"join", server.address()}, variables} {
    watcher.join(Hello{.admin = "secret"});
    watcher.await_view([](const View& view) { return view.seats.size() == 1; });
    // Not with Space: on a slow machine the taps that came late would drop pieces until the round was over.
    watcher.send(Start{});
    REQUIRE(turns_with("Up"));
  }

  bool turns_with(const char* key) {
    const auto before = watcher.sync().seats.at(0).ack;
    return eventually([&] {
      desktop.tap({key});
      return watcher.sync().seats.at(0).ack > before;
    });
  }

  std::string said_with(Words keys) {
    keys.insert(keys.begin(), "61");
    keys.emplace_back("Return");
    desktop.tap(keys);
    return watcher.await<Chat>().text;
  }

  TempDir folder;
  ServerProcess server{
      {"--timeout", "100", "--admin-password", "secret", "--rules", folder.write("rules.json", slow_fall)}};
  TcpClient watcher{server.port()};
  Desktop desktop;
};

bool has_pinyin() {
  if (run({"sh", "-c", "command -v fcitx5 && ls /usr/share/fcitx5/addon/pinyin.conf"}).status == 0)
    return true;
  WARN("skipped: fcitx5 and its pinyin are not installed");
  return false;
}

/// fcitx, once the window types through it.
struct Pinyin {
  explicit Pinyin(Watched& watched)
      : fcitx{{"fcitx5", "--disable=all", "--enable=xcb,xim,keyboard,pinyin,punctuation"},
              {{"DISPLAY", watched.desktop.display()},
               {"XMODIFIERS", "@im=fcitx"},
               {"XDG_CONFIG_HOME", write_settings()}}} {
    fcitx.await_err("Loaded addon pinyin");
    REQUIRE(eventually([&] { return watched.said_with({"n", "i", "space"}) == "你"; }));
  }

  std::string write_settings() const {
    std::filesystem::create_directory(folder / "fcitx5");
    folder.write(
        "fcitx5/profile",
        "[Groups/0]\nName=A\nDefault Layout=us\nDefaultIM=pinyin\n[Groups/0/Items/0]\nName=keyboard-us\n"
        "[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=A\n");
    folder.write("fcitx5/config", "[Behavior]\nActiveByDefault=True\n");
    return folder.path().string();
  }

  TempDir folder;
  Process fcitx;
};

}  // namespace

TEST_CASE("the keys are in the same places in every layout") {
  const std::string layout = GENERATE("fr", "de", "ru", "gr");
  CAPTURE(layout);
  const TempDir folder;
  const Desktop desktop{{"local", "--players", "4", "--rules", folder.write("rules.json", slow_fall)}};
  desktop.run_beside({"setxkbmap", layout});
  // Keys that come while the window is being made go by their symbol, so an arrow comes first.
  desktop.start_round("Up");
  desktop.tap({"38", "25", "24", "29", "48", "60", "59", "58", "52"});
  REQUIRE(desktop.records(R"("action":"hold")", 2));
  CHECK(acts_without_repeats(desktop) == std::vector<Act>{{3, Action::cw},
                                                          {0, Action::left},
                                                          {0, Action::cw},
                                                          {0, Action::ccw},
                                                          {1, Action::up},
                                                          {3, Action::up},
                                                          {3, Action::drop},
                                                          {2, Action::drop},
                                                          {2, Action::hold},
                                                          {0, Action::hold}});
}

TEST_CASE("a key is bound by its place, whatever the layout prints there") {
  const TempDir folder;
  std::filesystem::create_directory(folder / "interlace");
  folder.write("interlace/settings.json",
               R"({"format": 2, "keys": {"alone": {"left": ["Semicolon"], "hold": ["Z"]}}})");
  const Desktop desktop{{"local", "--rules", folder.write("rules.json", slow_fall)},
                        {{"XDG_CONFIG_HOME", folder.path().string()}}};
  desktop.run_beside({"setxkbmap", "de"});
  desktop.start_round("47");
  desktop.tap({"52"});
  REQUIRE(desktop.records(R"("action":"hold")"));
  CHECK(acts_without_repeats(desktop) == std::vector<Act>{{0, Action::left}, {0, Action::hold}});
}

TEST_CASE("dead keys, AltGr and other alphabets reach a field, in any locale") {
  Watched watched{{{"LC_ALL", GENERATE("C", "C.UTF-8", "de_DE", "xx_YY.UTF-8")}}};
  watched.desktop.run_beside({"setxkbmap", "de"});
  // With AltGr, A and V are letters and not shortcuts.
  CHECK(watched.said_with({"21", "26", "47", "108+24", "108+38"}) == "éö@æ");
  // Caps Lock, and an accent that Backspace takes back.
  CHECK(watched.said_with({"66", "47", "21", "26", "66", "21", "BackSpace", "26"}) == "ÖÉe");
  watched.desktop.run_beside({"setxkbmap", "ru"});
  CHECK(watched.said_with({"38", "37+38", "46", "41"}) == "да");
}

TEST_CASE("an input method types Chinese into a field, keeps its keys to itself, and is off in play",
          "[may-skip]") {
  if (!has_pinyin()) return;
  Watched watched{{{"XMODIFIERS", "@im=fcitx"}}};
  // Until it runs, the keys type letters.
  CHECK(watched.said_with({"n", "i"}) == "ni");
  Pinyin pinyin{watched};
  // Backspace, Escape and Enter are the input method's while it composes.
  CHECK(watched.said_with({"n", "i", "space", "x", "BackSpace", "x", "Escape", "o", "k", "Return", "h", "a",
                           "o", "space"}) == "你ok好");
  CHECK(watched.turns_with("x"));
  // What is typed while it is busy waits for it.
  pinyin.fcitx.signal(SIGSTOP);
  watched.desktop.tap({"61", "h", "a", "o", "space", "Return"});
  pinyin.fcitx.signal(SIGCONT);
  CHECK(watched.watcher.await<Chat>().text == "好");
}

TEST_CASE("the game outlives an input method that hangs or ends, and uses the next", "[may-skip]") {
  if (!has_pinyin()) return;
  Watched watched{{{"XMODIFIERS", "@im=fcitx"}}};
  Pinyin first{watched};
  // It is asked about a field, and ends without an answer.
  first.fcitx.signal(SIGSTOP);
  watched.desktop.tap({"61", "n"});
  first.fcitx.signal(SIGKILL);
  watched.desktop.tap({"i", "Return"});
  CHECK(watched.watcher.await<Chat>().text == "ni");
  CHECK(watched.turns_with("x"));

  Pinyin second{watched};
  second.fcitx.signal(SIGSTOP);
  CHECK(watched.said_with({"n", "i"}) == "ni");
  second.fcitx.signal(SIGCONT);
  CHECK(eventually([&] { return watched.said_with({"n", "i", "space"}) == "你"; }));
  second.fcitx.signal(SIGTERM);
  second.fcitx.wait();
  CHECK(watched.turns_with("z"));
  CHECK(watched.said_with({"n", "i"}) == "ni");
}

}  // namespace interlace::test
