#include "client/input/pad_migration.hpp"

#include <algorithm>

namespace interlace {
namespace {

// clang-format off: tables.
// How Linux numbers the buttons of the gamepads that SDL reads by itself.
constexpr auto xbox_numbers = std::to_array<std::string_view>({
    "ButtonA", "ButtonB", "ButtonX", "ButtonY", "LeftShoulder", "RightShoulder", "Select", "Start", "Guide",
    "LeftStick", "RightStick"});
constexpr auto playstation_numbers = std::to_array<std::string_view>({
    "ButtonA", "ButtonB", "ButtonY", "ButtonX", "LeftShoulder", "RightShoulder", "LeftTrigger", "RightTrigger",
    "Select", "Start", "Guide", "LeftStick", "RightStick"});
constexpr auto nintendo_numbers = std::to_array<std::string_view>({
    "ButtonB", "ButtonA", "ButtonX", "ButtonY", "Misc", "LeftShoulder", "RightShoulder", "LeftTrigger",
    "RightTrigger", "Select", "Start", "Guide", "LeftStick", "RightStick"});

constexpr auto release_1_axes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Z+", "LeftTrigger"}, {"R+", "RightTrigger"},
    {"U-", "RightStickLeft"}, {"U+", "RightStickRight"}, {"V-", "RightStickUp"}, {"V+", "RightStickDown"}});
constexpr auto release_1_axes_with_stick_on_z = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Z-", "RightStickLeft"}, {"Z+", "RightStickRight"}, {"R-", "RightStickUp"}, {"R+", "RightStickDown"},
    {"U+", "LeftTrigger"}, {"V+", "RightTrigger"}});
// clang-format on

std::vector<std::string> numbered_buttons_of(const PadInfo& pad) {
  if (!pad.numbered.empty()) return pad.numbered;
  if (pad.family == PadFamily::nintendo) return {nintendo_numbers.begin(), nintendo_numbers.end()};
  if (pad.family >= PadFamily::playstation_3 && pad.family <= PadFamily::playstation_5)
    return {playstation_numbers.begin(), playstation_numbers.end()};
  return {xbox_numbers.begin(), xbox_numbers.end()};
}

/// Empty if the gamepad has no such button.
std::string button_for(const std::string& release_1_name, const PadInfo& pad) {
  if (is_direction(release_1_name)) return release_1_name;
  for (const auto& [axis, button] : pad.right_stick_is_z ? release_1_axes_with_stick_on_z : release_1_axes) {
    if (axis == release_1_name) return std::string{button};
  }
  const std::vector<std::string> numbered = numbered_buttons_of(pad);
  for (std::size_t index = 0; index < numbered.size(); ++index) {
    if (release_1_name == "Button" + std::to_string(index + 1)) return numbered[index];
  }
  return "";
}

}  // namespace

std::optional<ChosenPad> migrated_pad(const Settings& settings, int number, const PadInfo& pad) {
  const Layout layout = pad_layout(number);
  const auto has_them = [&](const auto& entry) {
    return entry.first == pad.id || entry.second.from == layout;
  };
  if (std::ranges::any_of(settings.chosen.pads, has_them)) return std::nullopt;

  ChosenPad migrated{.name = pad.name, .from = layout};
  Controls taken;
  const auto carry_over = [&](Binding binding) {
    const std::string button = button_for(settings.controls.key(binding), pad);
    if (!button.empty()) taken.claim(binding, button);
    if (taken.keys(binding).empty()) return false;
    migrated.buttons[binding.control] = taken.keys(binding);
    return true;
  };
  for (const auto& [binding, key] : settings.controls.changed) {
    if (binding.layout == layout) carry_over(binding);
  }
  if (migrated.buttons.empty()) return std::nullopt;
  // A control whose usual button is taken stays where release 1 had it, which may take another's in turn.
  const auto is_displaced = [&](Control control) {
    const Binding binding{layout, control};
    return !migrated.buttons.contains(control) &&
           !taken.rivals(binding, usual_keys(binding).front()).empty() && carry_over(binding);
  };
  while (std::ranges::any_of(every<Control>(), is_displaced)) continue;
  // A gamepad must be able to pause. Starting over, which release 1 lacked, gives way.
  const Binding start{layout, Control::start};
  if (!migrated.buttons.contains(Control::start) && !taken.rivals(start, "Start").empty())
    migrated.buttons[Control::start] = {taken.rivals(start, "Select").empty() ? "Select" : "ButtonY"};
  return migrated;
}

}  // namespace interlace
