#include "common/base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace interlace {
namespace {

bool within(char32_t c, char32_t first, char32_t last) {
  return first <= c && c <= last;
}

bool is_control(char32_t c) {
  const bool breaks_or_turns =
      c == 0x61C || within(c, 0x200E, 0x200F) || within(c, 0x2028, 0x202E) || within(c, 0x2066, 0x2069);
  return c < 0x20 || within(c, 0x7F, 0x9F) || breaks_or_turns;
}

bool is_space(char32_t c) {
  return within(c, '\t', '\r') || utf8proc_category(static_cast<utf8proc_int32_t>(c)) == UTF8PROC_CATEGORY_ZS;
}

/// Takes the first character off, or returns -1 if the bytes begin with none.
utf8proc_int32_t take_character(std::string_view& bytes) {
  utf8proc_int32_t c = -1;
  const auto used =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &c);
  if (used <= 0) return -1;
  bytes.remove_prefix(used);
  return c;
}

}  // namespace

std::size_t valid_utf8_size(std::string_view bytes) {
  std::string_view rest = bytes;
  while (take_character(rest) >= 0) continue;
  return bytes.size() - rest.size();
}

std::u32string to_utf32(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    const utf8proc_int32_t c = take_character(text);
    if (c < 0) text.remove_prefix(1);
    result += c < 0 ? U'\uFFFD' : static_cast<char32_t>(c);
  }
  return result;
}

std::string to_utf8(std::u32string_view text) {
  std::string result;
  for (const char32_t c : text) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(c), bytes.data());
    result.append(reinterpret_cast<const char*>(bytes.data()), size);
  }
  return result;
}

int length_of(std::string_view text) {
  return static_cast<int>(to_utf32(text).size());
}

std::string cut_to(std::string_view text, int length) {
  return to_utf8(to_utf32(text).substr(0, length));
}

std::string trimmed(std::string_view text) {
  const std::u32string characters = to_utf32(text);
  std::u32string_view rest = characters;
  while (!rest.empty() && is_space(rest.front())) rest.remove_prefix(1);
  while (!rest.empty() && is_space(rest.back())) rest.remove_suffix(1);
  return to_utf8(rest);
}

std::string folded(std::string_view text) {
  std::string result = trimmed(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string printable(std::string_view text) {
  std::u32string characters = to_utf32(text);
  std::erase_if(characters, is_control);
  return to_utf8(characters);
}

std::string printable(std::string_view text, int length) {
  return cut_to(printable(text), length);
}

}  // namespace interlace
