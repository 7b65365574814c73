#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace interlace {

/// What the system's present layout makes of the keys that type. An empty one is the US layout.
struct KeyboardLayout {
  /// What is printed on a key, by its name.
  std::map<std::string, std::string, std::less<>> labels;

  bool operator==(const KeyboardLayout&) const = default;
};

/// Above the highest of a key that types.
inline constexpr int scan_code_count = 0x80;
/// The key with this scan code of the PC keyboard, if it has no prefix. Otherwise empty.
std::string_view key_at_scan_code(int code);
/// Whether the layout decides what is on it. That is not so for the space bar or the number pad.
bool types_symbol(std::string_view key);
/// What a US keyboard has on such a key, in upper case.
char us_symbol(std::string_view key);
/// The key that types this character without Shift on a US keyboard. Otherwise empty.
std::string_view key_of_us_symbol(char32_t character);

}  // namespace interlace
