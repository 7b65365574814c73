#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/draw/canvas/geometry.hpp"
#include "client/settings/controls.hpp"

namespace interlace {

/// Something that a person did, from the keyboard, the mouse or a pad.
struct InputEvent {
  enum class Kind : std::uint8_t {
    none,
    press,
    release,
    text,
    pointer_move,
    pointer_down,
    pointer_up,
    wheel,
    focus_gained,
    focus_lost,
    pad_came,
    pad_gone,
    unknown_pad,  // a button of a gamepad that nobody has mapped; `key` is its model
    raw_press     // of a gamepad that is being taught; `key` is the input as SDL's mappings write it
  };

  Kind kind = Kind::none;
  int device = keyboard;
  std::string key;
  bool repeat = false;   // a press that comes of holding the key; menus want these, pieces do not
  bool control = false;  // Ctrl or Command is down
  bool shift = false;
  char32_t character = 0;
  Vec at;  // in pixels
  float notches = 0;
  std::optional<Control> menu_control;  // what a pad's button is bound to; App fills it in

  bool is_fresh_press() const { return kind == Kind::press && !repeat; }
  bool presses(std::string_view name) const { return is_fresh_press() && device == keyboard && key == name; }
  bool presses_start() const { return is_fresh_press() && menu_control == Control::start; }
};

}  // namespace interlace
