#pragma once

#include <array>
#include <optional>
#include <string>

#include "client/input/gamepads.hpp"
#include "client/input/keyboard_layout.hpp"
#include "client/settings/settings.hpp"

namespace interlace {

/// What the keys and buttons that are at hand do, and what is printed on them.
class Keymap {
 public:
  void set_layout(KeyboardLayout layout) { layout_ = std::move(layout); }
  void set_pad(int pad, std::optional<PadInfo> info) { pads_[pad] = std::move(info); }
  /// Works the controls out anew, as it must after either of those.
  void follow(const Settings& settings);

  const Controls& controls() const { return controls_; }
  const std::optional<PadInfo>& pad(int number) const { return pads_[number]; }

  // key_labels.cpp
  std::string label(std::string_view key, int device = keyboard) const;
  /// Of the control's first key. Empty if it has none.
  std::string label(Binding binding) const;
  /// For a hint: that of the key, or if a gamepad was last used, that of its button for the same.
  std::string label(std::string_view key, Control on_pad) const;
  /// The letter of a shortcut such as Ctrl+A: that on the key, or by its place if the layout is not Latin.
  std::string shortcut(std::string_view key) const;

  // What the screen for keys and buttons changes.
  void choose(Settings& settings, Binding binding, Keys keys) const;
  /// The keyboard's shared layouts are restored together, since one may have taken another's usual key.
  void restore(Settings& settings, Layout layout) const;

  /// The keyboard, or the pad, that was last used.
  int last_device = keyboard;

 private:
  /// Returns the controls for which nothing was chosen.
  std::vector<Binding> claim_chosen(const Settings& settings);
  const ChosenKeys* chosen_for(const Settings& settings, Layout layout) const;

  KeyboardLayout layout_;
  std::array<std::optional<PadInfo>, max_pads> pads_;
  Controls controls_;
};

}  // namespace interlace
