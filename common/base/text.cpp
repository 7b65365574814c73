#include "common/base/text.hpp"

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
  return c == ' ' || within(c, '\t', '\r') || c == 0xA0 || c == 0x1680 || within(c, 0x2000, 0x200A) ||
         c == 0x202F || c == 0x205F || c == 0x3000;
}

}  // namespace

int utf8_length(char first) {
  const auto byte = static_cast<unsigned char>(first);
  if (byte < 0x80) return 1;
  if (byte < 0xC2 || byte > 0xF4) return 0;
  if (byte < 0xE0) return 2;
  return byte < 0xF0 ? 3 : 4;
}

std::optional<char32_t> decode_character(std::string_view bytes) {
  if (bytes.empty() || utf8_length(bytes[0]) != std::ssize(bytes)) return std::nullopt;
  char32_t c = static_cast<unsigned char>(bytes[0]);
  if (bytes.size() == 1) return c;
  c &= 0x7FU >> bytes.size();
  for (const char next : bytes.substr(1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    c = c << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  if (!within(c, least[bytes.size()], 0x10FFFF) || within(c, 0xD800, 0xDFFF)) return std::nullopt;
  return c;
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
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  std::string result;
  for (const char32_t c : text) {
    int more = static_cast<int>(c >= 0x80) + static_cast<int>(c >= 0x800) + static_cast<int>(c >= 0x10000);
    result += static_cast<char>(lead[more] | c >> (6 * more));
    while (more-- > 0) result += static_cast<char>(0x80U | (c >> (6 * more) & 0x3FU));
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

std::string clean_name(std::string_view name, int length) {
  return cut_to(trimmed(printable(name)), length);
}

}  // namespace interlace
