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

}  // namespace

int utf8_length(char first) {
  return utf8proc_utf8class[static_cast<unsigned char>(first)];
}

std::optional<char32_t> decode_character(std::string_view bytes) {
  utf8proc_int32_t c = 0;
  const auto used =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &c);
  if (bytes.empty() || used != std::ssize(bytes)) return std::nullopt;
  return static_cast<char32_t>(c);
}

std::u32string to_utf32(std::string_view text) {
  std::u32string result;
  while (!text.empty()) {
    const std::string_view bytes = text.substr(0, utf8_length(text[0]));
    const auto c = decode_character(bytes);
    result += c.value_or(U'\uFFFD');
    text.remove_prefix(c ? bytes.size() : 1);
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
