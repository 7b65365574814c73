#include "client/languages/language_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/text.hpp"

namespace interlace {

bool can_show(Typeface& typeface, const Language& language) {
  return std::ranges::all_of(to_utf32(language.name),
                             [&](char32_t letter) { return typeface.covers(letter); });
}

LanguageChoice choose_language(std::span<const Language> languages, std::string_view setting,
                               std::string_view locale, Typeface& typeface) {
  const Language* wanted = find_language(languages, fmt::format("{}:{}", setting, locale));
  if (wanted == nullptr) return {&languages.front(), {}};
  if (can_show(typeface, *wanted)) return {wanted, {}};
  const std::string example = wanted->suggested_font.empty() ? "" : ", such as " + wanted->suggested_font;
  return {&languages.front(),
          fmt::format("No installed font covers {}. Install one{}.", wanted->english_name, example)};
}

}  // namespace interlace
