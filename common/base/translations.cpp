#include "common/base/translations.hpp"

namespace interlace {

std::string Translations::in(std::string_view language) const {
  for (const std::string_view code : {language, std::string_view{"en"}}) {
    if (const auto found = texts.find(code); found != texts.end()) return found->second;
  }
  return texts.empty() ? "" : texts.begin()->second;
}

}  // namespace interlace
