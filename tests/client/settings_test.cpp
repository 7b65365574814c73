#include "client/settings/settings_store.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("settings of format 1 open whole, and are written back the same") {
  const TempDir folder;
  const std::string sample = read_file(INTERLACE_SOURCE_DIR "/tests/client/samples/settings-1.json");
  SettingsStore store{folder.write("settings.json", sample)};
  Settings expected{
      "波", "zh", ThemeChoice::classic, 30, true, true, 120, 20, 50, {"192.0.2.7:27465"}, {"tutorial/move"},
      {}};
  expected.controls.bind({Layout::wasd, Action::drop}, "LShift");
  expected.controls.bind({Layout::pad2, Action::hold}, "Z+");
  CHECK(store.get() == expected);
  CHECK(encode_settings(store.get()) == sample);
}

TEST_CASE("settings may be typed as people type") {
  const TempDir folder;
  SettingsStore store{folder.write("settings.json",
                                   "\xEF\xBB\xBF// mine\r\n{\"Format\": 1.0, \" Theme\": \"CLASSIC\",\r\n"
                                   "\"controls\": {\"WASD\": {\"Drop\": \"lshift\"}}}")};
  CHECK(!store.take_problem());
  CHECK(store.get().theme == ThemeChoice::classic);
  CHECK(store.get().controls.key({Layout::wasd, Action::drop}) == "LShift");
}

TEST_CASE("a broken settings file is kept aside, and the cause is told") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"{\"format\": 1,\n\"volume\": 101}", ":2: \"volume\" must be a whole number from 0 to 100"},
       {R"({"format": 1, "volum": 5})", "unknown setting \"volum\""},
       {R"({"format": 2})", "a newer Interlace"},
       {R"({"format": 1, "controls": {"wasd": {"drop": "J"}}})", "the key J is also left in the layout ijkl"},
       {R"({"format": 1, "controls": {"wasd": {"drop": "Escape"}}})", "a key that a player may use"},
       {R"({"format": 1, "na)", "ends in the middle"}}));
  const TempDir folder;
  SettingsStore store{folder.write("settings.json", text)};
  const auto problem = store.take_problem();
  REQUIRE(problem);
  INFO(problem->cause);
  CHECK(problem->cause.find(cause) != std::string::npos);
  CHECK(store.get() == Settings{});
  store.change([](Settings& settings) { settings.volume = 1; });
  CHECK(read_file(*problem->kept_as) == text);
}

TEST_CASE("the window says that the settings were broken") {
  Rig rig{{}, "{oops"};
  CHECK(rig.shows("The settings could not be read"));
  CHECK(rig.shows("settings.json.broken"));
}

TEST_CASE("two windows keep each other's settings") {
  const TempDir folder;
  SettingsStore first{folder / "settings.json"};
  SettingsStore second{folder / "settings.json"};
  first.change([](Settings& settings) { settings.volume = 10; });
  second.change([](Settings& settings) { settings.name = "Second"; });
  const SettingsStore later{folder / "settings.json"};
  CHECK(later.get().volume == 10);
  CHECK(later.get().name == "Second");
  CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("settings that cannot be saved still hold, with one warning") {
  const TempDir folder;
  SettingsStore store{folder.write("a file", "") / "settings.json"};
  store.change([](Settings& settings) { settings.volume = 10; });
  CHECK(store.take_problem());
  store.change([](Settings& settings) { settings.name = "Kept"; });
  CHECK(!store.take_problem());
  CHECK(store.get().volume == 10);
}

TEST_CASE("the usual keys never clash") {
  const Controls controls;
  for (const Layout layout : every<Layout>()) {
    for (const Action action : every<Action>()) {
      const std::string& key = controls.key({layout, action});
      CHECK(key_named(key, device_of(layout)) == key);
      CHECK(!is_reserved(key, device_of(layout)));
      CHECK(!controls.rival({layout, action}, key));
    }
  }
}

}  // namespace interlace::test
