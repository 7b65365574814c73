#include "client/input/keyboard_layout.hpp"

#include <array>

namespace interlace {
namespace {

// clang-format off: these follow the rows of a keyboard.
constexpr auto keys_by_scan_code = std::to_array<std::string_view>({
    "", "Escape", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Hyphen", "Equal", "Backspace",
    "Tab", "Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "LBracket", "RBracket", "Enter",
    "LControl", "A", "S", "D", "F", "G", "H", "J", "K", "L", "Semicolon", "Quote", "Tilde",
    "LShift", "Backslash", "Z", "X", "C", "V", "B", "N", "M", "Comma", "Period", "Slash", "RShift",
    "Multiply", "LAlt", "Space", "CapsLock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "", "",
    "Numpad7", "Numpad8", "Numpad9", "Subtract", "Numpad4", "Numpad5", "Numpad6", "Add",
    "Numpad1", "Numpad2", "Numpad3", "Numpad0", "NumpadDecimal", "", "", "NonUsBackslash", "F11", "F12"});

constexpr auto punctuation = std::to_array<std::pair<std::string_view, char>>({
    {"Tilde", '`'}, {"Hyphen", '-'}, {"Equal", '='}, {"Yen", '\\'},
    {"LBracket", '['}, {"RBracket", ']'}, {"Backslash", '\\'}, {"Semicolon", ';'}, {"Quote", '\''},
    {"NonUsBackslash", '<'}, {"Comma", ','}, {"Period", '.'}, {"Slash", '/'}, {"Ro", '_'}});
// clang-format on

constexpr int ro_scan_code = 0x73;
constexpr int yen_scan_code = 0x7D;

}  // namespace

std::string_view key_at_scan_code(int code) {
  if (code == ro_scan_code) return "Ro";
  if (code == yen_scan_code) return "Yen";
  return code >= 0 && code < std::ssize(keys_by_scan_code) ? keys_by_scan_code[code] : "";
}

bool types_symbol(std::string_view key) {
  return us_symbol(key) != '\0';
}

char us_symbol(std::string_view key) {
  for (const auto& [name, symbol] : punctuation) {
    if (name == key) return symbol;
  }
  return key.size() == 1 ? key.front() : '\0';
}

std::string_view key_of_us_symbol(char32_t character) {
  if (character >= U'a' && character <= U'z') character -= U'a' - U'A';
  for (const std::string_view key : keys_by_scan_code) {
    if (types_symbol(key) && key != "NonUsBackslash" && static_cast<char32_t>(us_symbol(key)) == character)
      return key;
  }
  return "";
}

}  // namespace interlace
