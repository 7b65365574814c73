#include "common/base/typed.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "common/base/text.hpp"

namespace interlace {
namespace {

const utf8proc_property_t& traits_of(char32_t c) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
}

bool is_padding(char32_t c) {
  const utf8proc_property_t& traits = traits_of(c);
  return traits.ignorable != 0 || traits.category == UTF8PROC_CATEGORY_CC ||
         traits.category == UTF8PROC_CATEGORY_ZS || traits.category == UTF8PROC_CATEGORY_ZL ||
         traits.category == UTF8PROC_CATEGORY_ZP;
}

/// Languages pair these in every way, and word processors change only one of a pair.
bool are_quotes(char32_t first, char32_t last) {
  constexpr std::u32string_view marks = U"\"'`“”„‘’‚«»‹›「」『』＂＇";
  const auto is_mark = [&](char32_t c) { return marks.find(c) != std::u32string_view::npos; };
  return (is_mark(first) && is_mark(last)) || (first == '<' && last == '>');
}

char32_t plain_form(char32_t c) {
  constexpr std::u32string_view wide = U"。｡、､،【】\u3000\u00A0\u2007\u202F";
  constexpr std::u32string_view plain = U"..,,,[]    ";
  if (const auto at = wide.find(c); at != std::u32string_view::npos) return plain[at];
  if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
  // Unicode keeps each script's digits together, from zero to nine.
  char32_t first = c;
  if (traits_of(c).category != UTF8PROC_CATEGORY_ND) return c;
  while (traits_of(first - 1).category == UTF8PROC_CATEGORY_ND) --first;
  return U'0' + (c - first) % 10;
}

}  // namespace

std::string unquoted(std::string_view text) {
  const std::u32string characters = to_utf32(text);
  std::u32string_view rest = characters;
  while (true) {
    while (!rest.empty() && is_padding(rest.front())) rest.remove_prefix(1);
    while (!rest.empty() && is_padding(rest.back())) rest.remove_suffix(1);
    if (rest.size() < 2 || !are_quotes(rest.front(), rest.back())) return to_utf8(rest);
    rest = rest.substr(1, rest.size() - 2);
  }
}

std::string plainly_typed(std::string_view text) {
  std::u32string characters = to_utf32(text);
  std::erase_if(characters, [](char32_t c) { return traits_of(c).ignorable != 0; });
  std::ranges::transform(characters, characters.begin(), plain_form);
  return unquoted(to_utf8(characters));
}

}  // namespace interlace
