#include "client/settings/controls.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/base/text.hpp"

namespace interlace {
namespace {

using KeyRow = std::array<std::string_view, action_count>;

// In the order of Action: left, right, down, up, cw, ccw, drop, hold.
constexpr std::array<KeyRow, 6> usual_keys{{
    {"Left", "Right", "Down", "PageUp", "Up", "Enter", "Space", "C"},
    {"A", "D", "S", "E", "W", "Q", "X", "Z"},
    {"F", "H", "G", "Y", "T", "R", "B", "V"},
    {"J", "L", "K", "O", "I", "U", "Comma", "M"},
    {"Left", "Right", "Down", "PageUp", "Up", "Enter", "PageDown", "End"},
    {"Numpad4", "Numpad6", "Numpad5", "Numpad9", "Numpad8", "Numpad7", "Numpad0", "Numpad1"},
}};
constexpr KeyRow usual_buttons{"Left", "Right", "Down", "Up", "Button1", "Button2", "Button3", "Button5"};

// clang-format off: a table, which one name to a line would hide.
constexpr auto keyboard_keys = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "Escape", "LControl", "LShift", "LAlt", "LSystem", "RControl", "RShift", "RAlt", "RSystem", "Menu",
    "LBracket", "RBracket", "Semicolon", "Comma", "Period", "Quote", "Slash", "Backslash", "Tilde", "Equal",
    "Hyphen", "Space", "Enter", "Backspace", "Tab", "PageUp", "PageDown", "End", "Home", "Insert", "Delete",
    "Add", "Subtract", "Multiply", "Divide", "Left", "Right", "Up", "Down",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "Pause"});
// clang-format on

std::vector<std::string> keys_of_device(int device) {
  if (device == keyboard) return {keyboard_keys.begin(), keyboard_keys.end()};
  std::vector<std::string> names{"Left", "Right", "Up", "Down", "Z+", "Z-",
                                 "R+",   "R-",    "U+", "U-",   "V+", "V-"};
  constexpr int buttons = 32;
  for (int button = 0; button < buttons; ++button) names.push_back(button_name(button));
  return names;
}

}  // namespace

bool share_keys(Layout a, Layout b) {
  return a == b || (device_of(a) == device_of(b) && a != Layout::alone && b != Layout::alone);
}

std::span<const std::string_view> key_names() {
  return keyboard_keys;
}

std::optional<std::string> key_named(std::string_view name, int device) {
  const std::string wanted = folded(name);
  for (std::string& key : keys_of_device(device)) {
    if (key.size() == wanted.size() && folded(key) == wanted) return std::move(key);
  }
  return std::nullopt;
}

std::string button_name(int button) {
  return "Button" + std::to_string(button + 1);
}

bool is_reserved(std::string_view key, int device) {
  if (device != keyboard) return key == start_button;
  return key == "Escape" || key == "Tab" || key == "Slash" || key == "F1" || key == "F11";
}

Controls::Controls() {
  for (std::size_t layout = 0; layout < keys_.size(); ++layout) {
    std::ranges::copy(layout < usual_keys.size() ? usual_keys[layout] : usual_buttons, keys_[layout].begin());
  }
}

const std::string& Controls::key(Binding binding) const {
  return keys_[static_cast<int>(binding.layout)][static_cast<int>(binding.action)];
}

std::optional<Action> Controls::action(Layout layout, std::string_view key) const {
  const auto& row = keys_[static_cast<int>(layout)];
  const auto index = std::ranges::find(row, key) - row.begin();
  return index < action_count ? std::optional{static_cast<Action>(index)} : std::nullopt;
}

std::optional<Binding> Controls::rival(Binding binding, std::string_view key) const {
  for (const Layout layout : every<Layout>()) {
    if (!share_keys(layout, binding.layout)) continue;
    for (const Action action : every<Action>()) {
      if (const Binding other{layout, action}; other != binding && this->key(other) == key) return other;
    }
  }
  return std::nullopt;
}

void Controls::bind(Binding binding, std::string key) {
  keys_[static_cast<int>(binding.layout)][static_cast<int>(binding.action)] = std::move(key);
}

}  // namespace interlace
