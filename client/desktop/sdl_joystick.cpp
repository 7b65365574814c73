#include "client/desktop/sdl_joystick.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace interlace {
namespace {

constexpr int mapped_buttons = SDL_CONTROLLER_BUTTON_TOUCHPAD + 1;

float position_of(Sint16 value) {
  return real(value) / SDL_JOYSTICK_AXIS_MAX;
}

int end_of_axis(Sint16 value) {
  return value / (SDL_JOYSTICK_AXIS_MAX / 2 + 2);
}

PadFamily family_of(SDL_GameController* controller) {
  constexpr Uint16 nintendo = 0x057E;
  switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_XBOX360: return PadFamily::xbox_360;
    case SDL_CONTROLLER_TYPE_XBOXONE: return PadFamily::xbox_one;
    case SDL_CONTROLLER_TYPE_PS3: return PadFamily::playstation_3;
    case SDL_CONTROLLER_TYPE_PS4: return PadFamily::playstation_4;
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation_5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadFamily::nintendo;
    default:
      return SDL_GameControllerGetVendor(controller) == nintendo ? PadFamily::nintendo : PadFamily::other;
  }
}

std::vector<std::string> buttons_by_number(SDL_GameController* controller) {
  SDL_Joystick* joystick = SDL_GameControllerGetJoystick(controller);
  // This byte marks the gamepads that SDL reads through HIDAPI, and numbers in its own way.
  if (SDL_JoystickGetGUID(joystick).data[14] == 'h') return {};
  std::vector<std::string> names(std::max(0, SDL_JoystickNumButtons(joystick)));
  const auto note = [&](SDL_GameControllerButtonBind bind, std::string_view name) {
    if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON && bind.value.button >= 0 &&
        bind.value.button < std::ssize(names))
      names[bind.value.button] = name;
  };
  for (int button = 0; button < mapped_buttons; ++button)
    note(SDL_GameControllerGetBindForButton(controller, static_cast<SDL_GameControllerButton>(button)),
         pad_buttons[button]);
  note(SDL_GameControllerGetBindForAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT), "LeftTrigger");
  note(SDL_GameControllerGetBindForAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT), "RightTrigger");
  return names;
}

/// Reads the device, and drops the events that tell what was held on it already.
void catch_up_with(SDL_JoystickID instance) {
  SDL_JoystickUpdate();
  const auto is_for_another = [](void* unwanted, SDL_Event* event) {
    const bool is_input = (event->type >= SDL_JOYAXISMOTION && event->type <= SDL_JOYBUTTONUP) ||
                          (event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERBUTTONUP);
    return is_input && event->jbutton.which == *static_cast<SDL_JoystickID*>(unwanted) ? 0 : 1;
  };
  SDL_FilterEvents(is_for_another, &instance);
}

}  // namespace

SdlJoystick::SdlJoystick(SDL_Joystick* opened) : joystick_(opened, SDL_JoystickClose) {
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(opened), guid.data(), static_cast<int>(guid.size()));
  info_.model = guid.data();
  if (const char* name = SDL_JoystickName(opened)) info_.name = name;
  catch_up_with(instance());
  settle();
}

bool SdlJoystick::become_gamepad(int number, std::string id, bool taught) {
  controller_.reset(SDL_GameControllerOpen(index()));
  if (!controller_) return false;
  info_.id = std::move(id);
  info_.family = family_of(controller_.get());
  if (taught && info_.family == PadFamily::other) info_.family = PadFamily::numbered;
  info_.numbered = buttons_by_number(controller_.get());
  catch_up_with(instance());
  std::array<float, axis_count> positions{};
  for (int axis = 0; axis < axis_count; ++axis)
    positions[axis] =
        position_of(SDL_GameControllerGetAxis(controller_.get(), static_cast<SDL_GameControllerAxis>(axis)));
  pad_.emplace(number, positions);
  return true;
}

void SdlJoystick::stop_being_gamepad() {
  controller_.reset();
  pad_.reset();
}

void SdlJoystick::rumble() {
  constexpr Uint16 strength = 0x7000;
  constexpr Uint32 milliseconds = 90;
  SDL_JoystickRumble(joystick_.get(), strength, strength, milliseconds);
}

std::vector<InputEvent> SdlJoystick::translate(const SDL_Event& event, Time now) {
  if (!pad_) return {};
  if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axis_count)
    return pad_->move(static_cast<Axis>(event.caxis.axis), position_of(event.caxis.value), now);
  const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
  if ((down || event.type == SDL_CONTROLLERBUTTONUP) && event.cbutton.button < mapped_buttons)
    return pad_->button(pad_buttons[event.cbutton.button], down, now);
  return {};
}

std::optional<std::string> SdlJoystick::raw_press(const SDL_Event& event) {
  std::string source;
  std::string input;
  bool held = false;
  if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
    input = source = fmt::format("b{}", event.jbutton.button);
    held = event.type == SDL_JOYBUTTONDOWN;
  } else if (event.type == SDL_JOYHATMOTION) {
    source = fmt::format("h{}", event.jhat.hat);
    input = fmt::format("{}.{}", source, event.jhat.value);
    // A diagonal is no answer, and neither is it a release.
    if (std::popcount(event.jhat.value) > 1) return std::nullopt;
    held = event.jhat.value != SDL_HAT_CENTERED;
  } else if (event.type == SDL_JOYAXISMOTION && event.jaxis.axis < resting_.size()) {
    const int end = end_of_axis(event.jaxis.value);
    source = fmt::format("a{}", event.jaxis.axis);
    input = (end < 0 ? '-' : '+') + source;
    held = end != 0 && end != resting_[event.jaxis.axis];
  }
  const bool is_first = held && raw_held_.empty();
  held ? void(raw_held_.insert(source)) : void(raw_held_.erase(source));
  return is_first ? std::optional{input} : std::nullopt;
}

int SdlJoystick::index() const {
  int index = SDL_NumJoysticks() - 1;
  while (index >= 0 && SDL_JoystickGetDeviceInstanceID(index) != instance()) --index;
  return index;
}

void SdlJoystick::settle() {
  raw_held_.clear();
  resting_.clear();
  for (int axis = 0; axis < SDL_JoystickNumAxes(joystick_.get()); ++axis)
    resting_.push_back(end_of_axis(SDL_JoystickGetAxis(joystick_.get(), axis)));
}

}  // namespace interlace
