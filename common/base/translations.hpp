#pragma once

#include <map>
#include <string>
#include <string_view>

namespace interlace {

/// One text in several languages, by code: "en", "zh".
struct Translations {
  std::map<std::string, std::string, std::less<>> texts;

  /// In that language, or else in English, or else in any. Empty if there is no text.
  std::string in(std::string_view language) const;

  bool operator==(const Translations&) const = default;
};

}  // namespace interlace
