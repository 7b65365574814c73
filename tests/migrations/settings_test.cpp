#include <thread>

#include "client/input/keymap.hpp"
#include "client/settings/settings_store.hpp"
#include "tests/migrations/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

void write_settings_1(const TempDir& folder) {
  folder.write("settings.json", sample_text("settings-1.json"));
  folder.write("extras.json", sample_text("extras-1.json"));
}

/// What both samples of format 1 hold.
Settings sample_settings() {
  Rules last_game = rules_of(Preset::versus);
  last_game.height = 20;
  return {.name = "波",
          .language = "zh",
          .theme = ThemeChoice::classic,
          .volume = 30,
          .fullscreen = true,
          .reduced_motion = true,
          .repeat_delay_ms = 120,
          .repeat_interval_ms = 20,
          .replay_limit_mb = 50,
          .recent_servers = {"192.0.2.7:27465"},
          .solved = {"tutorial/move"},
          .stars = {{"first", 3}, {"relay", 1}},
          .last_game = last_game,
          .names = {{Layout::wasd, "Ana"}},
          .chosen = {{{Layout::wasd, {{Control::drop, {"X", "CapsLock"}}, {Control::half_turn, {}}}}},
                     {{"03008fe54c050000cc09000011810000",
                       {"PS4 Controller", {{Control::hold, {"LeftTrigger"}}}}}},
                     {{"0300457e790000001100000010010000", "dpup:-a1,dpdown:+a1,a:b2"}}},
          .instant_repeat = true,
          .soft_drop_ms = 17,
          .rumble = false};
}

/// As a window has them that opens, learns its keyboard, and is opened again.
Controls controls_moved_from(const std::string& controls, const KeyLabels& labels = {},
                             const std::string& keys = "{}") {
  const TempDir folder;
  folder.write("settings.json", R"({"format": 1, "controls": )" + controls + "}");
  folder.write("extras.json", R"({"format": 1, "keys": )" + keys + "}");
  SettingsStore first{folder.path()};
  first.set_labels(labels);
  first.save_now();
  CHECK(first.take_problems().empty());
  CHECK(SettingsStore{folder.path()}.get() == first.get());
  Keymap keymap;
  keymap.follow(first.get());
  return keymap.controls();
}

}  // namespace

TEST_CASE("both files of settings move into one, from wherever a kill has stopped that") {
  const TempDir folder;
  write_settings_1(folder);
  SECTION("not begun") {}
  SECTION("with half a draft") {
    folder.write("settings.json-7.new", "{\"form");
  }
  SECTION("before the second file was removed") {
    folder.write("settings.json", sample_text("settings-2.json"));
  }
  SECTION("done") {
    folder.write("settings.json", sample_text("settings-2.json"));
    remove(folder / "extras.json");
  }
  SettingsStore store{folder.path()};
  store.save_now();
  CHECK(store.get() == sample_settings());
  CHECK(store.take_problems().empty());
  CHECK(files_in(folder.path()) == std::vector{folder / "settings.json"});
  CHECK(SettingsStore{folder.path()}.get() == sample_settings());
}

TEST_CASE("windows that start together each see every setting, and keep each other's changes") {
  const TempDir folder;
  write_settings_1(folder);
  std::array<Settings, 4> seen;
  std::vector<std::thread> windows;
  windows.reserve(seen.size());
  for (std::size_t number = 0; number < seen.size(); ++number) {
    windows.emplace_back([&, number] {
      SettingsStore store{folder.path()};
      seen[number] = store.get();
      store.change([&](Settings& settings) { settings.stars[std::to_string(number)] = 1; });
    });
  }
  for (std::thread& window : windows) window.join();
  for (Settings& settings : seen) {
    std::erase_if(settings.stars, [](const auto& stage) { return stage.first.size() == 1; });
    CHECK(settings == sample_settings());
  }
  CHECK(SettingsStore{folder.path()}.get().stars.size() == 6);
  CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("the second file's language counts in place of auto, and that file moves by itself") {
  const TempDir folder;
  folder.write("extras.json", sample_text("extras-1.json"));
  if (GENERATE(false, true)) folder.write("settings.json", R"({"format": 1, "language": "auto"})");
  CHECK(SettingsStore{folder.path()}.get().language == "pt_BR");
  CHECK(!exists(folder / "extras.json"));
  CHECK(SettingsStore{folder.path()}.get().language == "pt_BR");
}

TEST_CASE("an older file of settings that cannot all be read is kept") {
  const auto [name, text] = GENERATE(table<std::string, std::string>(
      {{"extras.json", "{oops"},
       {"extras.json", R"({"format": 1, "commentator": true})"},
       {"settings.json", R"({"format": 1, "controls": {"pad1": {"drop": "Button30"}, "wasd": 5}})"}}));
  const TempDir folder;
  write_settings_1(folder);
  folder.write(name, text);
  SettingsStore store{folder.path()};
  store.save_now();
  CHECK(store.take_problems().back().kept_as == folder / (name + ".broken"));
  CHECK(read_file(folder / (name + ".broken")) == text);
  CHECK((store.get().volume == 30 || store.get().soft_drop_ms == 17));
  CHECK(SettingsStore{folder.path()}.take_problems().empty());
}

TEST_CASE("nothing moves into or out of a later version's settings") {
  const std::string name = GENERATE("settings.json", "extras.json");
  const TempDir folder;
  write_settings_1(folder);
  folder.write(name, R"({"format": 3})");
  SettingsStore{folder.path()}.change([](Settings& settings) { settings.volume = 1; });
  CHECK(read_file(folder / name) == R"({"format": 3})");
  CHECK(files_in(folder.path()).size() == 2);
}

TEST_CASE("a key of the old controls is still the one that types its symbol") {
  const Controls french = controls_moved_from(
      R"({"WASD": {"left": "q", "ccw": "A", "cw": "Z", "hold": "W"}, "alone": {"drop": "Comma"}})",
      {{"Q", "A"}, {"A", "Q"}, {"W", "Z"}, {"Z", "W"}, {"M", ","}});
  CHECK(french.control(Layout::wasd, "A") == Control::left);
  CHECK(french.control(Layout::wasd, "W") == Control::cw);
  CHECK(french.control(Layout::alone, "M") == Control::drop);

  const Controls german =
      controls_moved_from(R"({"tfgh": {"up": "N"}, "wasd": {"drop": "Y"}})", {{"Y", "Z"}, {"Z", "Y"}});
  CHECK(german.keys({Layout::wasd, Control::drop}) == Keys{"Z"});
  // It has taken the usual place of hold, and N that of a half turn, which they lacked.
  CHECK(german.keys({Layout::wasd, Control::hold}) == Keys{"Y"});
  CHECK(german.keys({Layout::tfgh, Control::half_turn}).empty());

  CHECK(controls_moved_from(R"({"alone": {"drop": "D"}})", {{"D", "В"}}).control(Layout::alone, "D") ==
        Control::drop);
}

TEST_CASE("the old controls' keys give way to later choices, and keep their second keys") {
  const Controls controls =
      controls_moved_from(R"({"alone": {"hold": "Z", "cw": "W", "ccw": "Q", "left": "J", "right": "L"}})", {},
                          R"({"alone": {"left": ["H"], "down": "l"}})");
  CHECK(controls.keys({Layout::alone, Control::hold}) == Keys{"Z"});
  CHECK(controls.keys({Layout::alone, Control::cw}) == Keys{"W", "X"});
  CHECK(controls.keys({Layout::alone, Control::ccw}) == Keys{"Q"});
  CHECK(controls.keys({Layout::alone, Control::left}) == Keys{"H"});
  CHECK(controls.keys({Layout::alone, Control::right}) == Keys{"Right"});
}

TEST_CASE("the old controls' buttons stay with the gamepad's number") {
  const Controls controls = controls_moved_from(R"({"pad2": {"drop": "Button4", "hold": "Z+"}})");
  CHECK(controls.keys({Layout::pad2, Control::drop}) == Keys{"ButtonY"});
  CHECK(controls.keys({Layout::pad2, Control::hold}) == Keys{"LeftTrigger"});
  CHECK(controls.keys({Layout::pad1, Control::drop}) == Keys{"ButtonX"});
}

}  // namespace interlace::test
