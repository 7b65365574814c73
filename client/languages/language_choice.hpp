#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/draw/canvas/typeface.hpp"
#include "client/languages/language.hpp"

namespace interlace {

/// Whether the installed fonts have the letters of the language's own name.
bool can_show(Typeface& typeface, const Language& language);

struct LanguageChoice {
  const Language* language = nullptr;
  std::string complaint;  // why it is English instead
};

/// The setting's language, or else the locale's, or else the first, which is English.
LanguageChoice choose_language(std::span<const Language> languages, std::string_view setting,
                               std::string_view locale, Typeface& typeface);

}  // namespace interlace
