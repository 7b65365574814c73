#include "client/languages/translator.hpp"

#include <algorithm>

namespace interlace {

Language language_for(LanguageChoice choice, std::string_view locale) {
  const bool chinese =
      choice == LanguageChoice::automatic ? locale.starts_with("zh") : choice == LanguageChoice::chinese;
  return chinese ? Language::chinese : Language::english;
}

std::string_view Translator::translated(std::string_view english) const {
  if (language_ == Language::english) return english;
  const auto found = std::ranges::find(phrases(), english, &Phrase::english);
  return found == phrases().end() ? english : found->chinese;
}

}  // namespace interlace
