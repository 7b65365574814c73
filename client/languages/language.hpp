#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace interlace {

/// What a .po file holds; see docs/content.md. As it is made, it is English, which has no file.
struct Language {
  /// The context, and the English.
  using Key = std::pair<std::string, std::string>;

  std::string code = "en";
  std::string name = "English";  // in itself
  std::string english_name = "English";
  std::string suggested_font;
  std::array<int, 200> plurals{};                 // the form that each count below 200 takes
  std::map<Key, std::vector<std::string>> texts;  // each in all its plural forms
};

/// English, and then those of common/content/languages.
std::span<const Language> built_in_languages();

/// The form in which codes are compared: "pt-BR.UTF-8" is "pt_br".
std::string plain_code(std::string_view locale);
/// The plain codes that suit a locale, the best first: "pt_br" and "pt".
std::vector<std::string> codes_for(std::string_view locale);
/// The best for a code or a locale, or for the first of a list such as "de:fr" that any suits. Null if none
/// does.
const Language* find_language(std::span<const Language> languages, std::string_view wanted);

}  // namespace interlace
