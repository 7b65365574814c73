#include <atomic>
#include <thread>

#include "client/settings/settings_store.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {

namespace {

using SettingsFault = SettingsProblem::Kind;

/// Changes the settings in a window of its own, which then closes.
void change_in(const TempDir& folder, const std::function<void(Settings&)>& edit) {
  SettingsStore{folder.path()}.change(edit);
}

/// Counts the jobs, and runs each only when told to.
struct HeldBackground final : Background {
  struct HeldJob final : Job {
    explicit HeldJob(std::function<void()>& held) : work(&held) {}
    bool done() const override { return !*work; }
    std::function<void()>* work;
  };

  std::unique_ptr<Job> start(std::function<void()> given) override {
    ++jobs;
    work = std::move(given);
    return std::make_unique<HeldJob>(work);
  }
  void run() {
    if (work) std::exchange(work, {})();
  }

  std::function<void()> work;
  int jobs = 0;
};

}  // namespace

TEST_CASE("settings may be typed as people type") {
  const TempDir folder;
  folder.write("settings.json",
               "\xEF\xBB\xBF// mine\r\n{\"Format\": 2.0, \" Theme\": \"CLASSIC\",\r\n"
               "\"keys\": {\"WASD\": {\"Drop\": \"lshift\"}}}");
  SettingsStore store{folder.path()};
  CHECK(store.take_problems().empty());
  CHECK(store.get().theme == ThemeChoice::classic);
  CHECK(store.get().chosen.keys.at(Layout::wasd).at(Control::drop) == Keys{"LShift"});
}

TEST_CASE("what is not understood is told, the rest is used, and a copy keeps it when they are saved") {
  const auto [part, warning] = GENERATE(table<std::string, std::string>(
      {{R"("Commentator":{"voices":[1,null]})", R"(unknown key "commentator")"},
       {R"("volum":5)", R"(:1: unknown key "volum"; did you mean "volume"?)"},
       {R"("volume":101)", R"("volume" must be a whole number from 0 to 100)"},
       {R"("theme":"neon")", "one of auto, modern, classic"},
       {R"("last_game":{"preset":"golf"})", "golf"},
       {R"("names":{"oar":"Bo"})", "oar"},
       {R"("solved":[{"id":1}])", "solved"}}));
  CAPTURE(part);
  const TempDir folder;
  const std::string text = R"({"format":2,)" + part + R"(,"name":"Ana"})";
  const auto file = folder.write("settings.json", text);
  SettingsStore store{folder.path()};
  store.save_now();
  const auto problems = store.take_problems();
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].kind == SettingsFault::doubtful);
  CHECK(problems[0].cause.find(warning) != std::string::npos);
  CHECK(store.get() == Settings{.name = "Ana"});
  CHECK(read_file(file) == text);
  store.change([](Settings& settings) { settings.name = "Bo"; });
  store.save_now();
  CHECK(read_file(store.take_problems().at(0).kept_as) == text);
  CHECK(read_file(file) == encode_settings({.name = "Bo"}));
}

TEST_CASE("a later version's settings are refused once, and left alone") {
  const TempDir folder;
  const auto file = folder.write("settings.json", R"({"format": 3, "volume": 5})");
  SettingsStore store{folder.path()};
  CHECK(store.get() == Settings{});
  store.change([](Settings& settings) { settings.name = "Bo"; });
  store.save_now();
  const auto problems = store.take_problems();
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].cause.ends_with("a newer Interlace wrote this file; this one reads up to format 2"));
  CHECK(files_in(folder.path()) == std::vector{file});
  CHECK(read_file(file) == R"({"format": 3, "volume": 5})");
}

TEST_CASE("a file that holds no settings is kept aside, and the cause is told") {
  const auto [text, cause] = GENERATE(
      table<std::string, std::string>({{R"({"format": 1, "na)", "ends in the middle"}, {"[]", "object"}}));
  const TempDir folder;
  folder.write("settings.json", text);
  SettingsStore store{folder.path()};
  store.save_now();
  const SettingsProblem problem = store.take_problems().at(0);
  CAPTURE(problem.cause);
  CHECK(problem.cause.find(cause) != std::string::npos);
  CHECK(store.get() == Settings{});
  CHECK(read_file(problem.kept_as) == text);
}

TEST_CASE("the window says that the settings were broken, or mistyped") {
  Rig broken{{}, "{oops"};
  REQUIRE(eventually([&] {
    broken.wait({});
    return broken.shows("Some settings could not be read");
  }));
  CHECK(broken.shows("settings.json.broken"));
  CHECK(Rig({}, R"({"format": 2, "volum": 5})").shows("volum"));
}

TEST_CASE("two windows keep each other's settings") {
  const TempDir folder;
  {
    SettingsStore first{folder.path()};
    SettingsStore second{folder.path()};
    first.change([](Settings& settings) { settings = {.volume = 10, .solved = {"a"}}; });
    first.change([](Settings& settings) { settings.chosen.keys[Layout::wasd][Control::up] = {"1"}; });
    second.change([](Settings& settings) { settings = {.name = "Second", .solved = {"b"}}; });
    second.change([](Settings& settings) { settings.chosen.keys[Layout::wasd][Control::cw] = {"2"}; });
  }
  Settings both{.name = "Second", .volume = 10, .solved = {"a", "b"}};
  both.chosen.keys[Layout::wasd] = {{Control::up, {"1"}}, {Control::cw, {"2"}}};
  CHECK(SettingsStore{folder.path()}.get() == both);
  CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("settings that another window is saving are not taken for broken") {
  const TempDir folder;
  std::atomic<bool> saving = true;
  std::thread other_window{[&] {
    for (int volume = 1; volume <= 50; ++volume) {
      change_in(folder, [&](Settings& settings) { settings.volume = volume; });
    }
    saving = false;
  }};
  int problems = 0;
  while (saving) problems += load_settings(folder.path(), {}).wants_rewriting ? 1 : 0;
  other_window.join();
  CHECK(problems == 0);
  CHECK(files_in(folder.path()).size() == 1);
  CHECK(SettingsStore{folder.path()}.get().volume == 50);
}

TEST_CASE("a dragged slider is saved twice a second, and only in the background") {
  const TempDir folder;
  HeldBackground background;
  SettingsStore store{folder.path()};
  Time now{};
  for (int volume = 0; volume < 100; ++volume, now += 10ms) {
    store.change([&](Settings& settings) { settings.volume = volume; });
    store.save_soon(background, now);
    if (volume == 0) CHECK(files_in(folder.path()).empty());
    background.run();
  }
  CHECK(background.jobs == 2);
  store.save_soon(background, now);
  background.run();
  CHECK(SettingsStore{folder.path()}.get().volume == 99);
}

TEST_CASE("settings that cannot be saved still hold, with one warning") {
  const TempDir folder;
  SettingsStore store{folder.write("a file", "")};
  store.change([](Settings& settings) { settings.volume = 10; });
  store.save_now();
  CHECK(store.take_problems().at(0).kind == SettingsFault::unsaved);
  store.change([](Settings& settings) { settings.name = "Kept"; });
  store.save_now();
  CHECK(store.take_problems().empty());
  CHECK(store.get().volume == 10);
}

TEST_CASE("a fault among the chosen keys costs only its own control, and is told") {
  const auto [part, warning] = GENERATE(table<std::string, std::string>(
      {{R"("keys":{"Wasd":{"DROP":"capslock"}})", ""},
       {R"("keys":{"wasd":{"drop":"CapsLock","taunt":["N"]}})", "taunt"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"half_trun":[]}})", R"(did you mean "half_turn"?)"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"hold":["1","2","3"]}})", "hold"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"hold":["F11"]}})", "a key that a player may use"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"restart":["1"]}})", "the layout wasd has no restart"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]},"ijkl":{"up":["CapsLock"]}})",
        "also drop in the layout wasd"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"pads":{"x":{"confirm":[]}})", "confirm"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"pads":{"x":{"back":["Left"]}})",
        "a key that a player may use"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"taught_pads":{"x":"a:b0"})", "GUID"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"soft_drop_ms":-1)", "from 0 to 500"}}));
  CAPTURE(part);
  const TempDir folder;
  folder.write("settings.json", R"({"format":2,)" + part + "}");
  SettingsStore store{folder.path()};
  const auto problems = store.take_problems();
  REQUIRE(problems.size() == (warning.empty() ? 0U : 1U));
  for (const SettingsProblem& problem : problems) {
    CAPTURE(problem.cause);
    CHECK(problem.cause.find(warning) != std::string::npos);
  }
  CHECK(store.get().chosen.keys.at(Layout::wasd) == ChosenKeys{{Control::drop, {"CapsLock"}}});
}

}  // namespace interlace::test
