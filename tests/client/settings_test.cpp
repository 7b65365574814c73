#include <atomic>
#include <thread>

#include "client/settings/settings_store.hpp"
#include "proto/json/json_rewrite.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

namespace {

using SettingsFault = SettingsProblem::Kind;

std::string settings_sample(const std::string& name) {
  return read_file(INTERLACE_SOURCE_DIR "/tests/client/samples/" + name);
}

/// Changes the settings in a window of its own, which then closes.
void change_in(const TempDir& folder, const std::function<void(Settings&)>& edit) {
  SettingsStore{folder.path()}.change(edit);
}

std::string compact(const std::filesystem::path& file) {
  return trimmed(on_one_line(*read_settings_file(file).object));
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

TEST_CASE("settings of format 1 open whole, and are written back the same") {
  const TempDir folder;
  folder.write("settings.json", settings_sample("settings-1.json"));
  SettingsStore store{folder.path()};
  Settings expected{
      "波", "zh", ThemeChoice::classic, 30, true, true, 120, 20, 50, {"192.0.2.7:27465"}, {"tutorial/move"},
      {}};
  expected.controls.changed = {{{Layout::wasd, Control::drop}, "LShift"},
                               {{Layout::pad2, Control::hold}, "Z+"}};
  CHECK(store.get() == expected);
  CHECK(store.take_problems().empty());
  CHECK(encode_settings(store.get()) == settings_sample("settings-1.json"));
}

TEST_CASE("extras of format 1 open whole, and are written back the same") {
  const TempDir folder;
  folder.write("extras.json", settings_sample("extras-1.json"));
  const SettingsStore store{folder.path()};
  CHECK(store.get().language == "pt_BR");
  CHECK(store.get().stars == std::map<std::string, int>{{"first", 3}, {"relay", 1}});
  CHECK(store.get().last_game.value().height == 20);
  CHECK(store.get().names.at(Layout::wasd) == "Ana");
  CHECK(store.get().instant_repeat);
  CHECK(store.get().soft_drop_ms == 17);
  CHECK(!store.get().rumble);
  const ChosenControls& chosen = store.get().chosen;
  CHECK(chosen.keys.at(Layout::wasd) ==
        ChosenKeys{{Control::drop, {"X", "CapsLock"}}, {Control::half_turn, {}}});
  CHECK(chosen.pads.begin()->second ==
        ChosenPad{"PS4 Controller", {{Control::hold, {"LeftTrigger"}}}, Layout::pad2});
  CHECK(chosen.taught.begin()->second == "dpup:-a1,dpdown:+a1,a:b2");
  CHECK(encode_extras(store.get()) == settings_sample("extras-1.json"));
}

TEST_CASE("what release 1 would not know stays out of its file") {
  const TempDir folder;
  change_in(folder,
            [](Settings& settings) { settings = {.language = "de", .volume = 5, .stars = {{"relay", 2}}}; });
  CHECK(read_file(folder / "settings.json") == encode_settings({.volume = 5}));
  CHECK(SettingsStore{folder.path()}.get() ==
        Settings{.language = "de", .volume = 5, .stars = {{"relay", 2}}});
  for (const char* language : {"zh", "fr", "auto"}) {
    change_in(folder, [&](Settings& settings) { settings.language = language; });
    CHECK(SettingsStore{folder.path()}.get().language == language);
  }
}

TEST_CASE("settings may be typed as people type") {
  const TempDir folder;
  folder.write("settings.json",
               "\xEF\xBB\xBF// mine\r\n{\"Format\": 1.0, \" Theme\": \"CLASSIC\",\r\n"
               "\"controls\": {\"WASD\": {\"Drop\": \"lshift\"}}}");
  SettingsStore store{folder.path()};
  CHECK(store.take_problems().empty());
  CHECK(store.get().theme == ThemeChoice::classic);
  CHECK(store.get().controls.key({Layout::wasd, Control::drop}) == "LShift");
}

TEST_CASE("what is not understood is kept, the rest is used, and a likely mistake is told") {
  const auto [part, warning] = GENERATE(table<std::string, std::string>(
      {{R"("format":2)", ""},
       {R"("format":2,"volume":{"music":0.5},"theme":"neon")", ""},
       {R"("format":1,"language":"de")", ""},
       {R"("format":1,"Commentator":{"voices":[1,null]})", ""},
       {R"("format":1,"controls":{"pad9":{"drop":"A"},"wasd":{"taunt":"N"},"touch":1})", ""},
       {R"("format":1,"volum":5)", R"(:1: "volum" is unknown; did you mean "volume"?)"},
       {R"("format":1,"controls":{"wasd":{"rigth":"N"}})", R"(did you mean "right"?)"},
       {R"("format":1,"volume":101)", R"("volume" must be a whole number from 0 to 100)"},
       {R"("format":1,"theme":"neon")", "one of auto, modern, classic"},
       {R"("format":1,"solved":[{"id":1}])", "solved"},
       {R"("format":1,"controls":{"wasd":{"drop":"J"}})", "the key J is also left in the layout ijkl"},
       {R"("format":1,"controls":{"wasd":{"drop":"Escape"}})", "a key that a player may use"}}));
  CAPTURE(part);
  const TempDir folder;
  const auto file = folder.write("settings.json", "{" + part + R"(,"name":"Ana"})");
  SettingsStore store{folder.path()};
  const auto problems = store.take_problems();
  REQUIRE(problems.size() == (warning.empty() ? 0U : 1U));
  for (const SettingsProblem& problem : problems) {
    CAPTURE(problem.cause);
    CHECK(problem.kind == SettingsFault::doubtful);
    CHECK(problem.cause.find(warning) != std::string::npos);
  }
  CHECK(store.get() == Settings{.name = "Ana", .language = store.get().language});
  store.change([](Settings& settings) { settings.name = "Bo"; });
  store.save_now();
  CHECK(compact(file) == "{" + part + R"(,"name":"Bo"})");
  CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("a change inside a list or an object keeps its unknown neighbours") {
  const TempDir folder;
  const auto file = folder.write(
      "settings.json",
      R"({"format":2,"solved":["a",7],"recent_servers":{"lan":[]},"controls":{"wasd":{"taunt":"N","drop":"1"}}})");
  change_in(folder, [](Settings& settings) {
    settings.solved.emplace_back("b");
    settings.recent_servers = {"den"};
    settings.controls = {};
  });
  CHECK(compact(file) ==
        R"({"format":2,"solved":["a","b",7],"recent_servers":{"lan":[]},"controls":{"wasd":{"taunt":"N"}}})");
}

TEST_CASE("a control's keys are replaced whole, however they were typed") {
  const TempDir folder;
  const auto file =
      folder.write("extras.json", R"({"format":1,"keys":{"alone":{"left":["j","k"],"up":["?"]}}})");
  change_in(folder, [](Settings& settings) {
    settings.chosen.keys[Layout::alone] = {{Control::left, {"H", "K"}}, {Control::up, {"U"}}};
  });
  CHECK(compact(file) == R"({"format":1,"keys":{"alone":{"left":["H","K"],"up":["U"]}}})");
}

TEST_CASE("a file that holds no settings is kept aside, and the cause is told") {
  const auto [text, cause] = GENERATE(
      table<std::string, std::string>({{R"({"format": 1, "na)", "ends in the middle"}, {"[]", "object"}}));
  const TempDir folder;
  folder.write("settings.json", text);
  SettingsStore store{folder.path()};
  const SettingsProblem problem = store.take_problems().at(0);
  CAPTURE(problem.cause);
  CHECK(problem.cause.find(cause) != std::string::npos);
  CHECK(store.get() == Settings{});
  CHECK(read_file(problem.kept_as) == text);
}

TEST_CASE("the window says that the settings were broken, or mistyped") {
  Rig broken{{}, "{oops"};
  CHECK(broken.shows("The settings could not be read"));
  CHECK(broken.shows("settings.json.broken"));
  CHECK(Rig({}, R"({"format": 1, "volum": 5})").shows("volum"));
}

TEST_CASE("two windows keep each other's settings") {
  const TempDir folder;
  {
    SettingsStore first{folder.path()};
    SettingsStore second{folder.path()};
    first.change([](Settings& settings) { settings = {.volume = 10, .solved = {"a"}}; });
    second.change([](Settings& settings) { settings = {.name = "Second", .solved = {"b"}}; });
  }
  CHECK(SettingsStore{folder.path()}.get() == Settings{.name = "Second", .volume = 10, .solved = {"a", "b"}});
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
  while (saving) problems += read_settings_file(folder.path() / "settings.json").problem ? 1 : 0;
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
       {R"("keys":{"wasd":{"drop":"CapsLock","taunt":["N"]},"feet":{}})", ""},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"half_trun":[]}})", R"(did you mean "half_turn"?)"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"hold":["1","2","3"]}})", "hold"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"hold":["F11"]}})", "a key that a player may use"},
       {R"("keys":{"wasd":{"drop":["CapsLock"],"restart":["1"]}})", "the layout wasd has no restart"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]},"ijkl":{"up":["CapsLock"]}})",
        "also drop in the layout wasd"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]},"pad1":{}})", R"(go under "pads")"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"pads":{"x":{"confirm":[]}})", "confirm"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"pads":{"x":{"back":["Left"]}})",
        "a key that a player may use"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"taught_pads":{"x":"a:b0"})", "GUID"},
       {R"("keys":{"wasd":{"drop":["CapsLock"]}},"soft_drop_ms":-1)", "from 0 to 500"}}));
  CAPTURE(part);
  const TempDir folder;
  folder.write("extras.json", "{" + part + "}");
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
