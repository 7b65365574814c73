#include "client/settings/controls.hpp"

#include <algorithm>

namespace interlace {
namespace {

using KeyRow = std::array<std::string_view, keyword_count<Control>>;

// In the order of Control, for each of the keyboard's layouts and then for a gamepad.
constexpr std::array<KeyRow, 7> first_keys{{
    {"Left", "Right", "Down", "PageUp", "Up", "Enter", "Space", "C", "A", "R"},
    {"A", "D", "S", "E", "W", "Q", "X", "Z", "C"},
    {"F", "H", "G", "Y", "T", "R", "B", "V", "N"},
    {"J", "L", "K", "O", "I", "U", "Comma", "M", "P"},
    {"Left", "Right", "Down", "PageUp", "Up", "Enter", "PageDown", "End", "Semicolon"},
    {"Numpad4", "Numpad6", "Numpad5", "Numpad9", "Numpad8", "Numpad7", "Numpad0", "Numpad1", "Numpad2"},
    {"Left", "Right", "Down", "Up", "ButtonA", "ButtonB", "ButtonX", "LeftShoulder", "ButtonY", "Select",
     "Start", "ButtonA", "ButtonB"},
}};

// Windows offers its sticky keys at the fifth Shift in a row, so Shift has what is pressed once a piece.
constexpr auto second_keys = std::to_array<std::pair<Binding, std::string_view>>({
    {{Layout::alone, Control::up}, "V"},
    {{Layout::alone, Control::cw}, "X"},
    {{Layout::alone, Control::ccw}, "Z"},
    {{Layout::arrows, Control::up}, "Quote"},
    {{Layout::arrows, Control::drop}, "Period"},
    {{Layout::arrows, Control::hold}, "RShift"},
});

}  // namespace

bool share_keys(Layout a, Layout b) {
  return a == b || (device_of(a) == device_of(b) && a != Layout::alone && b != Layout::alone);
}

std::vector<Action> actions_of(Control control) {
  if (control < Control::half_turn) return {static_cast<Action>(control)};
  return std::vector<Action>(control == Control::half_turn ? 2 : 0, Action::cw);
}

bool has_control(Layout layout, Control control) {
  if (device_of(layout) != keyboard) return true;
  return control < Control::restart || (control == Control::restart && layout == Layout::alone);
}

bool clash(Binding a, Binding b) {
  const auto [earlier, later] = std::minmax(a.control, b.control);
  // Start alone works both in a round and in a menu.
  return share_keys(a.layout, b.layout) && (earlier >= Control::start || later <= Control::start);
}

bool may_bind(Binding binding, std::string_view key) {
  if (device_of(binding.layout) == keyboard) return !is_reserved(key);
  return !is_for_menus(binding.control) || !is_direction(key);
}

Keys usual_keys(Binding binding) {
  if (!has_control(binding.layout, binding.control)) return {};
  const KeyRow& row = first_keys[static_cast<int>(std::min(binding.layout, Layout::pad1))];
  Keys keys{std::string{row[static_cast<int>(binding.control)]}};
  for (const auto& [owner, key] : second_keys) {
    if (owner == binding) keys.emplace_back(key);
  }
  return keys;
}

const Keys& Controls::keys(Binding binding) const {
  return keys_[static_cast<int>(binding.layout)][static_cast<int>(binding.control)];
}

std::optional<Control> Controls::control(Layout layout, std::string_view key) const {
  return find(layout, key, Control::left, Control::restart);
}

std::optional<Control> Controls::menu_control(Layout layout, std::string_view key) const {
  return find(layout, key, Control::start, Control::back);
}

std::vector<Binding> Controls::rivals(Binding binding, std::string_view key) const {
  std::vector<Binding> found;
  for (const Layout layout : every<Layout>()) {
    if (!share_keys(layout, binding.layout)) continue;
    for (const Control control : every<Control>()) {
      const Binding other{layout, control};
      if (other != binding && clash(binding, other) && std::ranges::count(keys(other), key) > 0)
        found.push_back(other);
    }
  }
  return found;
}

void Controls::claim(Binding binding, const std::string& key) {
  Keys& own = keys_[static_cast<int>(binding.layout)][static_cast<int>(binding.control)];
  if (own.size() < keys_per_control && std::ranges::count(own, key) == 0 && may_bind(binding, key) &&
      rivals(binding, key).empty())
    own.push_back(key);
}

std::optional<Control> Controls::find(Layout layout, std::string_view key, Control first,
                                      Control last) const {
  for (const Control control : every<Control>()) {
    if (control >= first && control <= last && std::ranges::count(keys({layout, control}), key) > 0)
      return control;
  }
  return std::nullopt;
}

}  // namespace interlace
