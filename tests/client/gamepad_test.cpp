#include "client/desktop/speakers.hpp"
#include "client/screens/screens.hpp"
#include "tests/client/virtual_pad.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

// Each is wired as Linux reports it.
constexpr PadModel xbox{
    "Xbox 360 pad", 0x045E, 0x028E,
    "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,leftx:a0,lefty:a1,"
    "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"};
constexpr PadModel dualshock{
    "DualShock 4", 0x054C, 0x09CC,
    "a:b0,b:b1,y:b2,x:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,"
    "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"};
/// Its cross is buttons, and confirm and back are the other way round.
constexpr PadModel snes_copy{
    "SNES copy", 0x1234, 0x0001,
    "b:b0,a:b1,y:b2,x:b3,leftshoulder:b4,back:b8,start:b9,dpup:b12,dpdown:b13,dpleft:b14,dpright:b15"};
constexpr PadModel unknown_model{"Nameless pad", 0x1234, 0x0002};

void sit_with_pad(PadRig& rig, int seats = 2) {
  rig->join(crowd(seats), {{Layout::pad1}}, {0});
}

std::vector<Action> played_with_pad(PadRig& rig) {
  std::vector<Action> actions;
  for (const Play& play : rig->script.all<Play>()) actions.push_back(play.action);
  return actions;
}

std::string saved_settings(PadRig& rig) {
  return encode_settings(rig->app().settings());
}

}  // namespace

TEST_CASE("every known gamepad confirms, goes back and pauses with its own buttons, and shows their names",
          "[pads]") {
  const auto [model, confirm, back, start, label] = GENERATE(table<PadModel, int, int, int, std::string>(
      {{xbox, 0, 1, 7, "\nLB\n"}, {dualshock, 0, 1, 9, "\n□\n"}, {snes_copy, 1, 0, 9, "\nL1\n"}}));
  CAPTURE(model.name);
  PadRig rig;
  VirtualPad pad{rig, model};
  sit_with_pad(rig);
  CHECK(rig->shows(label));
  pad.tap({confirm, back});
  CHECK(played_with_pad(rig) == std::vector{Action::cw, Action::ccw});
  pad.tap({start});
  CHECK(rig->shows("Close the menu"));
  pad.tap({back});
  CHECK(!rig->shows("Close the menu"));
  pad.tap({start, confirm});
  CHECK(!rig->shows("Close the menu"));
}

TEST_CASE("a DualShock's eighth button is a trigger, and does not pause", "[pads]") {
  PadRig rig;
  VirtualPad pad{rig, dualshock};
  sit_with_pad(rig);
  pad.tap({7});
  CHECK(!rig->shows("Close the menu"));
  CHECK(rig->shows("Options: menu"));
}

TEST_CASE("a hat, a stick and a cross of buttons all steer, the right way up", "[pads]") {
  PadRig rig;
  const bool has_hat = GENERATE(true, false);
  VirtualPad pad{rig, has_hat ? xbox : snes_copy};
  sit_with_pad(rig);
  if (has_hat) {
    pad.hat(SDL_HAT_DOWN);
    pad.hat(SDL_HAT_CENTERED);
    pad.flick(0, -30000);
  } else {
    pad.tap({13, 14});
  }
  CHECK(played_with_pad(rig) == std::vector{Action::down, Action::left});
}

TEST_CASE("an LED controller with its axes at one end moves nothing, and takes no number", "[pads]") {
  PadRig rig;
  const VirtualPad lights{rig, {"LED controller", 0x26CE, 0x01A3}, SDL_JOYSTICK_AXIS_MIN};
  for (int second = 0; second < 3; ++second) {
    rig->wait(1s);
    rig.poll();
  }
  CHECK(rig->heard.empty());
  CHECK(rig->shows("Host a game"));
  const VirtualPad pad{rig, xbox};
  CHECK(rig->gamepads().info(0).value().name == xbox.name);
}

TEST_CASE("a known gamepad whose stick is stuck moves nothing either", "[pads]") {
  PadRig rig;
  VirtualPad pad{rig, xbox, SDL_JOYSTICK_AXIS_MAX};
  pad.flick(1, 32000);
  rig->wait(1s);
  rig.poll();
  CHECK(rig->heard.empty());
}

TEST_CASE("unplugging lets go and pauses, and the gamepad that comes back has its seat again", "[pads]") {
  PadRig rig;
  rig->script.addresses.clear();
  std::optional<VirtualPad> first{std::in_place, rig, xbox};
  std::optional<VirtualPad> second{std::in_place, rig, dualshock};
  rig->join(crowd(2), {{Layout::pad1}, {Layout::pad2}}, {0, 1});
  second->hat(SDL_HAT_LEFT);
  first.reset();
  second.reset();
  CHECK(rig->shows("Gamepad 2 was unplugged."));
  CHECK(rig->script.all<Pause>().size() == 2);
  rig->script.sent.clear();
  rig->wait(1s);
  CHECK(rig->script.all<Play>().empty());
  second.emplace(rig, dualshock);
  second->tap({0});
  CHECK(rig->script.all<Play>().at(0).seat == 1);
}

TEST_CASE("a gamepad rumbles when its piece is in a push, unless that is turned off", "[pads]") {
  const bool wanted = GENERATE(true, false);
  PadRig rig{wanted ? "" : R"({"rumble": false})"};
  const VirtualPad pad{rig, xbox};
  sit_with_pad(rig, 3);
  rig->script.show(crowd(3), {Blocked{0, Action::left}, Pushed{1, Action::right, {2}}});
  rig->wait({});
  CHECK(pad.rumbles == 0);
  rig->script.show(crowd(3),
                   {GENERATE(as<Event>{}, Pushed{2, Action::left, {0, 1}}, Blocked{0, Action::right, {1}})});
  rig->wait({});
  CHECK(pad.rumbles == (wanted ? 1 : 0));
}

TEST_CASE("confirm, back and Start are rebound, and follow the gamepad to another number", "[pads]") {
  std::string saved;
  {
    PadRig rig;
    VirtualPad pad{rig, snes_copy};
    pad.tap({13});
    rig->app().open(controls_screen(rig->app(), {}));
    pad.tap({15, 15, 13, 13, 13, 1, 12});
    CHECK(rig->shows("The game itself needs ↑."));
    pad.tap({8});
    CHECK(rig.buttons(0, Control::start) == Keys{"Select"});
    CHECK(rig.buttons(0, Control::restart) == Keys{"Start"});
    pad.tap({13, 1});
    rig->wait(1s);
    pad.tap({1});
    CHECK(rig->shows("Menus need a button for this."));
    pad.tap({0});
    CHECK(rig.buttons(0, Control::confirm) == Keys{"ButtonB"});
    CHECK(rig.buttons(0, Control::back) == Keys{"ButtonA"});
    CHECK(rig.buttons(0, Control::cw) == Keys{"ButtonA"});
    pad.tap({1});
    CHECK(rig->shows("Host a game"));
    saved = saved_settings(rig);
  }
  PadRig rig{saved};
  const VirtualPad other{rig, xbox};
  const VirtualPad same{rig, snes_copy};
  const VirtualPad twin{rig, snes_copy};
  CHECK(rig.buttons(0, Control::confirm) == Keys{"ButtonA"});
  CHECK(rig.buttons(1, Control::confirm) == Keys{"ButtonB"});
  CHECK(rig.buttons(2, Control::confirm) == Keys{"ButtonA"});
}

TEST_CASE("an unknown gamepad is taught by asking for its buttons, and is known from then on", "[pads]") {
  std::string saved;
  {
    PadRig rig;
    VirtualPad pad{rig, unknown_model};
    pad.tap({2});
    REQUIRE(rig->shows("Press up"));
    pad.flick(1, -32768);
    pad.flick(1, -32768);
    CHECK(rig->shows("Press down"));
    pad.flick(1, 32767);
    for (const int direction :
         {SDL_HAT_LEFT, SDL_HAT_LEFTUP, SDL_HAT_UP, SDL_HAT_CENTERED, SDL_HAT_RIGHT, SDL_HAT_CENTERED})
      pad.hat(static_cast<Uint8>(direction));
    pad.tap({2, 1, 3, 0, 2});
    rig->click("Skip");
    pad.tap({8, 9});
    CHECK(rig->app().settings().chosen.taught.begin()->second ==
          "dpup:-a1,dpdown:+a1,dpleft:h0.8,dpright:h0.2,a:b2,b:b1,x:b3,y:b0,back:b8,start:b9");
    pad.flick(1, 32767);
    pad.tap({2});
    CHECK(rig->shows("By address"));
    saved = saved_settings(rig);
  }
  PadRig rig{saved};
  VirtualPad pad{rig, unknown_model};
  sit_with_pad(rig);
  pad.tap({3});
  CHECK(played_with_pad(rig) == std::vector{Action::drop});
  CHECK(rig->app().keymap().label({Layout::pad1, Control::drop}) == "4");
}

TEST_CASE("a known gamepad that is taught anew keeps its stick, and a lesson that is left alone ends",
          "[pads]") {
  PadRig rig;
  VirtualPad pad{rig, xbox};
  const std::string model = rig->gamepads().info(0).value().model;
  rig->app().open(teach_pad_screen(rig->app(), model));
  rig->wait({});
  rig->wait(31s);
  CHECK(rig->shows("Host a game"));
  rig->app().open(teach_pad_screen(rig->app(), model));
  pad.tap({12, 13, 14, 15, 1, 0, 2, 3, 4, 5, 6, 7});
  sit_with_pad(rig);
  pad.tap({1});
  pad.flick(0, 30000);
  CHECK(played_with_pad(rig) == std::vector{Action::cw, Action::right});
  CHECK(rig->app().settings().chosen.taught.at(model).ends_with("start:b7,leftx:a0,lefty:a1"));
}

TEST_CASE("a sound device that could not be opened does not take the gamepads with it", "[pads]") {
  PadRig rig;
  VirtualPad pad{rig, xbox};
  SDL_SetHintWithPriority("SDL_AUDIODRIVER", "none such", SDL_HINT_OVERRIDE);
  Speakers{}.set({.sound_volume = 50});
  SDL_ResetHint("SDL_AUDIODRIVER");
  sit_with_pad(rig);
  pad.tap({0});
  CHECK(played_with_pad(rig) == std::vector{Action::cw});
}

TEST_CASE("a lesson interrupts no round, ends when its gamepad goes, and is offered only once", "[pads]") {
  PadRig rig;
  std::optional<VirtualPad> pad{std::in_place, rig, unknown_model};
  rig->join(crowd(2), keyboard_players(1, {}), {0});
  pad->tap({0});
  CHECK(rig->shows("This gamepad is unknown."));
  rig->hear(crowd_in(Phase::lobby, 2));
  pad->tap({0});
  REQUIRE(rig->shows("Press up"));
  pad.reset();
  CHECK(!rig->shows("Press up"));
  pad.emplace(rig, unknown_model);
  pad->tap({0});
  CHECK(!rig->shows("Press up"));
  rig->app().open(controls_screen(rig->app(), {}));
  pad->tap({0});
  CHECK(rig->shows("Press up"));
}

TEST_CASE("a number's buttons serve a gamepad with none of its own, which takes them over", "[pads]") {
  PadRig rig{R"({"format": 2, "keys": {"pad2": {"drop": "ButtonY"}}})"};
  const VirtualPad first{rig, dualshock};
  const VirtualPad second{rig, xbox};
  CHECK(rig.buttons(0, Control::drop) == Keys{"ButtonX"});
  CHECK(rig.buttons(1, Control::drop) == Keys{"ButtonY"});
  Settings settings = rig->app().settings();
  rig->app().keymap().choose(settings, {Layout::pad2, Control::hold}, {"Guide"});
  CHECK(settings.chosen.keys.empty());
  CHECK(settings.chosen.pads.begin()->second.buttons ==
        ChosenKeys{{Control::drop, {"ButtonY"}}, {Control::hold, {"Guide"}}});
}

}  // namespace interlace::test
