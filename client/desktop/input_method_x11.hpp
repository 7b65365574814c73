#pragma once

#include <X11/Xlib.h>

#include <deque>
#include <optional>
#include <string>

#include "client/draw/geometry.hpp"

namespace interlace {

/// The X input method of one window, such as fcitx or IBus, or else Xlib's own for dead keys.
class InputMethod {
 public:
  /// Make it before SFML's window, from which it hides the input method.
  explicit InputMethod(Display* display);
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;
  ~InputMethod() { close(); }

  /// With no field it is off.
  void set_field(Window window, const std::optional<Rect>& field);
  /// Whether it has taken the event. A key that it has no use for comes again later.
  bool takes(XEvent& event);
  /// Whether this is a key that comes again.
  bool has_passed_on(const XKeyEvent& key) const;
  /// Of a press that it has not taken. Nothing while it is off.
  std::optional<std::string> text_of(XKeyEvent& key) const;

 private:
  void open(Window window);
  void close();

  Display* display_;
  std::string modifiers_;
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  bool is_stand_in_ = false;  // for one that was not running
  bool on_ = false;
  std::optional<Vec> spot_;
  std::deque<XKeyEvent> taken_;
};

}  // namespace interlace
