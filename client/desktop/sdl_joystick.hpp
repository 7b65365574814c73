#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/desktop/sdl.hpp"
#include "client/input/gamepads.hpp"
#include "client/input/pad.hpp"

namespace interlace {

/// Something that is plugged in. It is a gamepad once SDL has a mapping for it, and it has been given a
/// number.
class SdlJoystick {
 public:
  /// Takes over a joystick that has just been opened. What is held on it now does not count.
  explicit SdlJoystick(SDL_Joystick* opened);

  SDL_JoystickID instance() const { return SDL_JoystickInstanceID(joystick_.get()); }
  const PadInfo& info() const { return info_; }
  std::optional<int> number() const { return pad_ ? std::optional{pad_->number()} : std::nullopt; }

  bool is_mapped() const { return index() >= 0 && SDL_IsGameController(index()) == SDL_TRUE; }

  /// False if it cannot be opened as one.
  bool become_gamepad(int number, std::string id, bool taught);
  void stop_being_gamepad();
  void rumble();

  /// For the events of a gamepad.
  std::vector<InputEvent> translate(const SDL_Event& event, Time now);
  std::optional<InputEvent> repeat(Time now) { return pad_ ? pad_->repeat(now) : std::nullopt; }
  /// For the events of a joystick: what was pressed, as a mapping writes it, if nothing else was held. One
  /// press may move both a hat and an axis.
  std::optional<std::string> raw_press(const SDL_Event& event);
  /// Takes the axes to be at rest, where a trigger's is at one end.
  void settle();

 private:
  /// Its place in SDL's list, which shifts as others come and go. Negative once it has gone itself.
  int index() const;

  std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick_;
  std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller_{
      nullptr, SDL_GameControllerClose};
  PadInfo info_;
  std::optional<Pad> pad_;
  std::vector<int> resting_;  // of each axis: -1, 0 or 1
  std::set<std::string> raw_held_;
};

}  // namespace interlace
