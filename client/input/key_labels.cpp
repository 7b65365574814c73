#include <fmt/format.h>

#include <algorithm>

#include "client/input/keymap.hpp"

namespace interlace {
namespace {

// clang-format off: tables.
constexpr auto short_labels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}, {"PageUp", "PgUp"}, {"PageDown", "PgDn"},
    {"Escape", "Esc"}, {"LControl", "LCtrl"}, {"RControl", "RCtrl"}, {"CapsLock", "Caps"}, {"Backspace", "Bksp"},
    {"Insert", "Ins"}, {"Delete", "Del"},
    {"Add", "Num+"}, {"Subtract", "Num-"}, {"Multiply", "Num*"}, {"Divide", "Num/"}, {"NumpadDecimal", "Num."},
    {"RightStickLeft", "R←"}, {"RightStickRight", "R→"}, {"RightStickUp", "R↑"}, {"RightStickDown", "R↓"},
    {"Paddle1", "P1"}, {"Paddle2", "P2"}, {"Paddle3", "P3"}, {"Paddle4", "P4"}, {"Touchpad", "Touch"}});

/// A button, and what is printed on it in the order of PadFamily.
constexpr auto printed_buttons = std::to_array<std::pair<std::string_view, std::array<std::string_view, 7>>>({
    {"ButtonA",       {"A",      "A",     "A",     "×",      "×",       "×",       "A"}},
    {"ButtonB",       {"B",      "B",     "B",     "○",      "○",       "○",       "B"}},
    {"ButtonX",       {"X",      "X",     "X",     "□",      "□",       "□",       "X"}},
    {"ButtonY",       {"Y",      "Y",     "Y",     "△",      "△",       "△",       "Y"}},
    {"Select",        {"Select", "Back",  "View",  "Select", "Share",   "Create",  "−"}},
    {"Start",         {"Start",  "Start", "Menu",  "Start",  "Options", "Options", "+"}},
    {"Guide",         {"Home",   "Guide", "Guide", "PS",     "PS",      "PS",      "Home"}},
    {"Misc",          {"Extra",  "Extra", "Share", "Extra",  "Extra",   "Mute",    "Capture"}},
    {"LeftShoulder",  {"L1",     "LB",    "LB",    "L1",     "L1",      "L1",      "L"}},
    {"RightShoulder", {"R1",     "RB",    "RB",    "R1",     "R1",      "R1",      "R"}},
    {"LeftTrigger",   {"L2",     "LT",    "LT",    "L2",     "L2",      "L2",      "ZL"}},
    {"RightTrigger",  {"R2",     "RT",    "RT",    "R2",     "R2",      "R2",      "ZR"}},
    {"LeftStick",     {"L3",     "LS",    "LS",    "L3",     "L3",      "L3",      "LS"}},
    {"RightStick",    {"R3",     "RS",    "RS",    "R3",     "R3",      "R3",      "RS"}}});
// clang-format on

std::string short_label(std::string_view key) {
  for (const auto& [name, label] : short_labels) {
    if (name == key) return std::string{label};
  }
  constexpr std::string_view numpad = "Numpad";
  return key.starts_with(numpad) ? fmt::format("Num{}", key.substr(numpad.size())) : std::string{key};
}

std::string button_label(std::string_view key, const PadInfo& pad) {
  const bool is_numbered = pad.family == PadFamily::numbered;
  const auto number = std::ranges::find(pad.numbered, key) - pad.numbered.begin();
  // Even the plainest gamepad names Start and Select, and its four buttons are most often numbered.
  if (is_numbered && key.starts_with("Button") && number < std::ssize(pad.numbered))
    return std::to_string(number + 1);
  for (const auto& [name, labels] : printed_buttons) {
    if (name == key) return std::string{labels[is_numbered ? 0 : static_cast<int>(pad.family)]};
  }
  return short_label(key);
}

}  // namespace

std::string Keymap::label(std::string_view key, int device) const {
  if (device != keyboard) return pads_[device] ? button_label(key, *pads_[device]) : button_label(key, {});
  if (const auto found = layout_.labels.find(key); found != layout_.labels.end()) return found->second;
  return types_symbol(key) ? std::string{us_symbol(key)} : short_label(key);
}

std::string Keymap::label(Binding binding) const {
  const Keys& keys = controls_.keys(binding);
  return keys.empty() ? "" : label(keys.front(), device_of(binding.layout));
}

std::string Keymap::label(std::string_view key, Control on_pad) const {
  return last_device == keyboard ? label(key) : label({pad_layout(last_device), on_pad});
}

std::string Keymap::shortcut(std::string_view key) const {
  std::string printed = label(key);
  return printed.size() == 1 ? printed : std::string{key};
}

}  // namespace interlace
