#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/draw/geometry.hpp"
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
    focus_lost,
    pad_gone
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

  bool is_fresh_press() const { return kind == Kind::press && !repeat; }
  bool presses(std::string_view name) const { return is_fresh_press() && device == keyboard && key == name; }
  bool presses_start() const { return is_fresh_press() && device != keyboard && key == start_button; }
};

}  // namespace interlace
