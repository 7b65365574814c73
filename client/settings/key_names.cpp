#include "client/settings/key_names.hpp"

#include "common/base/text.hpp"

namespace interlace {
namespace {

// clang-format off: a table, which one name to a line would hide.
constexpr auto symbols = std::to_array<std::string_view>({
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
constexpr auto other_places =
    std::to_array<std::string_view>({"CapsLock", "NumpadDecimal", "NonUsBackslash", "Yen", "Ro"});

}  // namespace

std::span<const std::string_view> symbol_names() {
  return symbols;
}

std::optional<std::string> spelling_among(std::span<const std::string_view> names, std::string_view name) {
  const std::string wanted = folded(name);
  for (const std::string_view known : names) {
    if (known.size() == wanted.size() && folded(known) == wanted) return std::string{known};
  }
  return std::nullopt;
}

std::optional<std::string> key_named(std::string_view name, int device) {
  if (device != keyboard) return spelling_among(pad_buttons, name);
  auto key = spelling_among(symbols, name);
  return key ? key : spelling_among(other_places, name);
}

bool is_direction(std::string_view key) {
  return key == "Left" || key == "Right" || key == "Up" || key == "Down";
}

bool is_reserved(std::string_view key) {
  return key == "Escape" || key == "Tab" || key == "F1" || key == "F11";
}

}  // namespace interlace
