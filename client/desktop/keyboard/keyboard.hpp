#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "client/desktop/system.hpp"
#include "client/input/input_event.hpp"
#include "client/input/keyboard_layout.hpp"

namespace interlace {

/// A window's keys by their place, its text and its focus, straight from the system. SFML 2.5 has no places,
/// and no version of it can switch the input method, or tell which keys that has consumed.
class Keyboard {
 public:
  Keyboard() = default;
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  virtual ~Keyboard() = default;

  virtual void attach(platform::WindowHandle window) = 0;
  /// What SFML has made of a key, for a system that has nothing better.
  virtual void hear(const InputEvent& /*event*/) {}
  /// The input method is on only while there is a field, and shows its choices beside it.
  virtual void set_field(const std::optional<Rect>& /*field*/) {}
  /// One at a time, since each may open or close a field.
  std::optional<InputEvent> next();
  /// At first, and whenever it may have changed.
  std::optional<KeyboardLayout> take_new_layout();

 protected:
  /// False if the system has nothing more.
  virtual bool read_more() { return false; }
  virtual KeyboardLayout read_layout() = 0;

  void add(InputEvent event);
  /// Works out whether it is a repeat.
  void add_press(std::string_view key, bool control, bool shift);
  /// Does nothing for a key that is not down.
  void add_release(std::string_view key);
  void add_text(std::u32string_view text);
  void release_all();
  void change_layout() { has_new_layout_ = true; }

 private:
  std::deque<InputEvent> events_;
  std::set<std::string, std::less<>> down_;
  bool has_new_layout_ = true;
};

/// Make it before the window, and attach it afterwards.
std::unique_ptr<Keyboard> system_keyboard();

}  // namespace interlace
