#include "client/input/keymap.hpp"

#include "client/screens/screens.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

KeyboardLayout azerty() {
  return {{{"Q", "A"}, {"A", "Q"}, {"W", "Z"}, {"Z", "W"}, {"Semicolon", "M"}, {"M", ","}, {"Comma", ";"}}};
}

KeyboardLayout qwertz() {
  return {{{"Y", "Z"}, {"Z", "Y"}, {"Semicolon", "Ö"}, {"Slash", "-"}}};
}

KeyboardLayout russian() {
  return {{{"W", "Ц"}, {"A", "Ф"}, {"S", "Ы"}, {"D", "В"}, {"V", "М"}}};
}

Keymap keymap_with(KeyboardLayout layout) {
  Keymap keymap;
  keymap.set_layout(std::move(layout));
  keymap.follow({});
  return keymap;
}

Keys keys_of(Rig& rig, Layout layout, Control control) {
  return rig.app().keymap().controls().keys({layout, control});
}

}  // namespace

TEST_CASE("the usual keys never clash, and are in the same places in every layout") {
  const Keymap keymap = keymap_with(GENERATE(KeyboardLayout{}, azerty(), qwertz(), russian()));
  for (const Layout layout : every<Layout>()) {
    for (const Control control : every<Control>()) {
      CHECK(keymap.controls().keys({layout, control}) == usual_keys({layout, control}));
      for (const std::string& key : usual_keys({layout, control}))
        CHECK(key_named(key, device_of(layout)) == key);
    }
  }
}

TEST_CASE("but for the number pad's, every action has a key that a small laptop has") {
  const auto is_on_laptop = [](const std::string& key) {
    return types_symbol(key) || is_direction(key) || key == "Enter" || key == "Space" || key == "RShift";
  };
  for (const Layout layout : {Layout::alone, Layout::wasd, Layout::tfgh, Layout::ijkl, Layout::arrows}) {
    for (const Action action : every<Action>())
      CHECK(std::ranges::any_of(usual_keys({layout, control_of(action)}), is_on_laptop));
  }
}

TEST_CASE("every scan code is a key that can be named") {
  for (int code = 0; code < scan_code_count; ++code) {
    const std::string_view key = key_at_scan_code(code);
    if (!key.empty()) CHECK(key_named(key, keyboard) == key);
  }
  CHECK(key_at_scan_code(0x11) == "W");
  CHECK(key_at_scan_code(0x48) == "Numpad8");
  CHECK(key_at_scan_code(0x58) == "F12");
}

TEST_CASE("the hint for the chat names its key, or the slash if a player has that key") {
  const bool is_bound = GENERATE(false, true);
  Rig rig{{}, is_bound ? R"({"keys": {"alone": {"hold": "Slash"}}})" : ""};
  rig.app().set_layout(qwertz());
  rig.join(crowd(2), keyboard_players(1, {}), {0});
  CHECK(rig.shows(is_bound ? "/: chat" : "-: chat"));
  rig.take(press("Slash"));
  rig.type("-");
  CHECK(rig.script.all<Play>().size() == (is_bound ? 1U : 0U));
  CHECK(rig.app().is_typing() == !is_bound);
}

TEST_CASE("screens label the keys by the present layout") {
  Rig rig;
  rig.app().open(key_test_screen(rig.app()));
  rig.app().set_layout(azerty());
  rig.wait({});
  CHECK(rig.shows("\nZQSD\n"));
  rig.app().set_layout(russian());
  CHECK(rig.shows("\nЦФЫВ\n"));
}

TEST_CASE("Ctrl+A and Ctrl+V go by the letter, or by the place where the letters are not Latin") {
  const auto [layout, select_all] =
      GENERATE(table<KeyboardLayout, std::string>({{azerty(), "Q"}, {russian(), "A"}}));
  Rig rig;
  rig.app().set_layout(layout);
  rig.click("Join a game");
  rig.type("old");
  rig.pasted = "new";
  rig.take({.kind = InputEvent::Kind::press, .key = select_all, .control = true});
  rig.take({.kind = InputEvent::Kind::press, .key = "V", .control = true});
  CHECK(rig.shows("\nnew\n"));
}

TEST_CASE("a key in use is refused with the name of its owner") {
  Rig rig;
  rig.app().open(controls_screen(rig.app(), {{Layout::wasd, "Lefty"}, {Layout::arrows, "Righty"}}));
  rig.tap({"Enter", "End"});
  CHECK(rig.shows("End is taken by Righty (Arrow keys): Hold."));
  rig.tap({"F1"});
  CHECK(rig.shows("The game itself needs F1."));
  rig.tap({"Slash"});
  CHECK(rig.shows("The game itself needs /."));
  rig.tap({"LShift"});
  CHECK(rig.comes_to_save([](const Settings& saved) {
    return saved.chosen.keys == std::map<Layout, ChosenKeys>{{Layout::wasd, {{Control::left, {"LShift"}}}}};
  }));
  rig.click("Restore the usual keys");
  CHECK(keys_of(rig, Layout::wasd, Control::left) == Keys{"A"});
}

TEST_CASE("an action takes a second key, exchanges one with another action, and gives one up") {
  Rig rig{{}, R"({"keys": {"alone": {"drop": "LShift"}}})"};
  rig.app().set_layout(qwertz());
  rig.app().open(controls_screen(rig.app(), {}));
  rig.tap({"Right", "Enter", "Semicolon"});
  CHECK(keys_of(rig, Layout::alone, Control::left) == Keys{"Left", "Semicolon"});
  CHECK(rig.shows("\nÖ\n"));
  rig.tap({"Enter", "C"});
  CHECK(keys_of(rig, Layout::alone, Control::left) == Keys{"Left", "C"});
  CHECK(keys_of(rig, Layout::alone, Control::hold) == Keys{"Semicolon"});
  rig.tap({"Enter", "C"});
  CHECK(keys_of(rig, Layout::alone, Control::left) == Keys{"Left"});
  rig.tap({"Enter", "Down"});
  CHECK(rig.shows("↓ is taken by Keyboard alone: Down."));
  rig.tap({"X"});
  CHECK(keys_of(rig, Layout::alone, Control::cw) == Keys{"Up"});
  rig.click("Restore the usual keys");
  CHECK(keys_of(rig, Layout::alone, Control::drop) == Keys{"Space"});
}

TEST_CASE("the settings screen sets an instant repeat and a soft drop") {
  Rig rig{{}, R"({"repeat_interval_ms": 13})"};
  rig.click("Settings");
  rig.tap({"Down", "Down", "Down", "Left", "Down", "Right", "Right"});
  CHECK(rig.shows("\nInstant\n"));
  CHECK(rig.shows("10 ms a row"));
  CHECK(rig.comes_to_save(
      [](const Settings& saved) { return saved.instant_repeat && saved.soft_drop_ms == 10; }));
  CHECK(rig.app().settings().repeat_interval_ms == 13);
  rig.tap({"Up", "Right"});
  CHECK(!rig.app().settings().instant_repeat);
}

}  // namespace interlace::test
