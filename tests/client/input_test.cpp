#include "client/input/pad.hpp"
#include "client/input/player_input.hpp"
#include "client/model/lineup.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// Two at a keyboard and one on a pad, with what they do written as "MS:LAYOUT ACTION".
struct Table {
  Settings settings;
  PlayerInput player_input;
  std::vector<Layout> layouts{Layout::wasd, Layout::arrows, Layout::pad1};
  std::vector<std::string> done;
  int milliseconds = 0;

  Time now() const { return Time{} + std::chrono::milliseconds{milliseconds}; }
  void note(Layout layout, std::string_view what) {
    done.push_back(fmt::format("{}:{} {}", milliseconds, keyword_of(layout), what));
  }
  void take(const InputEvent& event) {
    Keymap keymap;
    keymap.follow(settings);
    const auto binding = binding_of(event, layouts, keymap.controls());
    player_input.take(event, binding, settings, now());
    if (binding) note(binding->layout, keyword_of(binding->control));
  }
  void run_until(int end) {
    while (milliseconds < end) {
      ++milliseconds;
      for (const Move move : player_input.repeats(settings, now()))
        note(move.layout, fmt::format("{}{}", keyword_of(move.action), move.slides ? " slide" : ""));
    }
  }
};

using Log = std::vector<std::string>;

Log keys_in(const std::vector<InputEvent>& events) {
  Log keys;
  for (const InputEvent& event : events)
    keys.push_back((event.kind == InputEvent::Kind::press ? "+" : "-") + event.key);
  return keys;
}

}  // namespace

TEST_CASE("each player's held key repeats on its own, after 167 ms and then every 33") {
  Table table;
  table.take(press("A"));
  table.run_until(20);
  table.take(press("Down"));
  table.run_until(225);
  CHECK(table.done == Log{"0:wasd left", "20:arrows down", "167:wasd left", "187:arrows down",
                          "200:wasd left", "220:arrows down"});
}

TEST_CASE("the repeat follows the settings, and not the system's own") {
  Table table;
  table.settings.repeat_delay_ms = 50;
  table.settings.repeat_interval_ms = 10;
  table.take(press("D"));
  InputEvent again = press("D");
  again.repeat = true;
  table.take(again);
  table.run_until(65);
  CHECK(table.done == Log{"0:wasd right", "50:wasd right", "60:wasd right"});
}

TEST_CASE("only left, right and down repeat") {
  Table table;
  for (const char* key : {"W", "Q", "E", "X", "Z"}) table.take(press(key));
  table.run_until(1000);
  CHECK(table.done == Log{"0:wasd cw", "0:wasd ccw", "0:wasd up", "0:wasd drop", "0:wasd hold"});
}

TEST_CASE("with both directions held the later wins, and the earlier takes over when it is let go") {
  Table table;
  table.take(press("Left"));
  table.run_until(100);
  table.take(press("Right"));
  table.run_until(280);
  table.take(release("Right"));
  table.run_until(450);
  CHECK(table.done == Log{"0:arrows left", "100:arrows right", "267:arrows right", "447:arrows left"});
}

TEST_CASE("losing the focus releases every key, and unplugging a pad its own") {
  Table table;
  table.take(press("A"));
  table.take(press("Left", 0));
  table.take({.kind = InputEvent::Kind::pad_gone, .device = 0});
  table.run_until(170);
  table.take({.kind = InputEvent::Kind::focus_lost});
  table.run_until(1000);
  CHECK(table.done == Log{"0:wasd left", "0:pad1 left", "167:wasd left"});
}

TEST_CASE("a stall of the window brings no burst of repeats") {
  Table table;
  table.take(press("A"));
  CHECK(table.player_input.repeats(table.settings, Time{} + 5s).size() == 3);
}

TEST_CASE("a soft drop with a speed of its own begins at once") {
  Table table;
  table.settings.soft_drop_ms = 20;
  table.take(press("S"));
  table.take(press("A"));
  table.run_until(45);
  CHECK(table.done == Log{"0:wasd down", "0:wasd left", "20:wasd down", "40:wasd down"});
}

TEST_CASE("an instant repeat slides sideways after the delay, and an instant soft drop at once") {
  Table table;
  table.settings.instant_repeat = true;
  table.take(press("A"));
  table.take(press("Down"));
  table.run_until(170);
  CHECK(table.done == Log{"0:wasd left", "0:arrows down", "167:wasd left slide", "167:arrows down"});
  table.settings.soft_drop_ms = 0;
  table.take(press("S"));
  table.run_until(171);
  CHECK(table.done.back() == "171:wasd down slide");
}

TEST_CASE("two keys of one action repeat no faster than one") {
  Table table;
  table.settings.chosen.keys[Layout::wasd][Control::down] = {"S", "1"};
  table.take(press("S"));
  table.take(press("1"));
  table.run_until(170);
  CHECK(table.done == Log{"0:wasd down", "0:wasd down", "167:wasd down"});
}

TEST_CASE("a stick presses once past its threshold, and does not chatter around it") {
  Pad pad{0, {}};
  CHECK(pad.move(Axis::left_x, -0.4F, {}).empty());
  CHECK(keys_in(pad.move(Axis::left_x, -0.6F, {})) == Log{"+Left"});
  CHECK(pad.move(Axis::left_x, -0.5F, {}).empty());
  CHECK(pad.button("Left", true, {}).empty());
  CHECK(pad.button("Left", false, {}).empty());
  CHECK(keys_in(pad.move(Axis::left_x, 0.9F, {})) == Log{"-Left", "+Right"});
  CHECK(!pad.repeat(Time{} + 399ms));
  CHECK(pad.repeat(Time{} + 400ms).value().key == "Right");
}

TEST_CASE("a stick that lies at one end from the start counts only once it has come back") {
  Pad pad{0, {-1}};
  CHECK(pad.move(Axis::left_x, -0.99F, {}).empty());
  CHECK(keys_in(pad.button("Left", true, {})) == Log{"+Left"});
  CHECK(keys_in(pad.button("Left", false, {})) == Log{"-Left"});
  CHECK(pad.move(Axis::left_x, 0, {}).empty());
  CHECK(keys_in(pad.move(Axis::left_x, -1, {})) == Log{"+Left"});
}

TEST_CASE("the keyboard is handed out from left to right") {
  const auto layouts_for = [](int count) {
    Lineup lineup{keyboard_players(count, {})};
    std::vector<Seat> seats{0, 1, 2, 3};
    seats.resize(count);
    lineup.welcome(seats);
    return lineup.layouts();
  };
  CHECK(layouts_for(1) == std::vector{Layout::alone});
  CHECK(layouts_for(2) == std::vector{Layout::wasd, Layout::arrows});
  CHECK(layouts_for(3) == std::vector{Layout::wasd, Layout::ijkl, Layout::arrows});
  CHECK(layouts_for(4) == std::vector{Layout::wasd, Layout::tfgh, Layout::ijkl, Layout::arrows});
}

TEST_CASE("one who sits down on the left takes the lower seat, and names move with their people") {
  Lineup lineup{keyboard_players(1, {"Right"})};
  lineup.welcome({2});
  lineup.expect(Layout::wasd);
  lineup.reseat({2, 5});
  CHECK(lineup.sort() == std::vector<Rename>{{2, ""}, {5, "Right"}});
  CHECK(lineup.with_layout(Layout::wasd)->seat == 2);
  CHECK(lineup.with_layout(Layout::arrows)->seat == 5);

  lineup.welcome({2, 5});
  CHECK(lineup.with_layout(Layout::arrows)->seat == 5);
  lineup.welcome({0, 1});
  CHECK(lineup.with_layout(Layout::arrows)->seat == 1);
  lineup.reseat({1});
  CHECK(lineup.layouts() == std::vector{Layout::alone});
}

}  // namespace interlace::test
