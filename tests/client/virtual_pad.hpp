#pragma once

#include <string>

#include "client/desktop/sdl.hpp"
#include "client/desktop/sdl_gamepads.hpp"
#include "tests/client/rig.hpp"

namespace interlace::test {

/// The game with SDL's gamepads, less any that are really plugged in.
class PadRig {
 public:
  explicit PadRig(std::string_view settings = {});

  /// Hands the game what the gamepads have done, as the window does.
  void poll();
  Rig* operator->() { return &rig_; }
  const Keys& buttons(int pad, Control control) {
    return rig_.app().keymap().controls().keys({pad_layout(pad), control});
  }

 private:
  std::unique_ptr<SdlGamepads> pads_;
  Rig rig_;
};

struct PadModel {
  const char* name;
  Uint16 vendor = 0;
  Uint16 product = 0;
  const char* mapping = nullptr;  // as SDL's list would have it
};

/// One of SDL's virtual joysticks, with 16 buttons, 6 axes and a hat. It is unplugged when this goes.
class VirtualPad {
 public:
  VirtualPad(PadRig& rig, const PadModel& model, Sint16 axes_at = 0);
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad();

  void tap(std::initializer_list<int> buttons);
  void hat(Uint8 direction);
  /// To this position, and back to where it was.
  void flick(int axis, Sint16 position);

  int rumbles = 0;

 private:
  PadRig* rig_;
  SDL_Joystick* joystick_;
};

}  // namespace interlace::test
