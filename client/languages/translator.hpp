#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "client/settings/settings.hpp"

namespace interlace {

enum class Language : std::uint8_t { english, chinese };

struct Phrase {
  std::string_view english;
  std::string_view chinese;
};

/// Everything that the window says. The English is the key.
std::span<const Phrase> phrases();

/// `locale` is such as "zh_CN.UTF-8".
Language language_for(LanguageChoice choice, std::string_view locale);

/// Called `tr` wherever it is used, which is how a test finds every phrase and checks that the table has it.
class Translator {
 public:
  explicit Translator(Language language = Language::english) : language_(language) {}

  /// The phrase, with the arguments in place of its `{}`.
  template <class... Args>
  std::string operator()(std::string_view english, const Args&... args) const {
    return fmt::vformat(translated(english), fmt::make_format_args(args...));
  }

  /// For a sentence from a server, which stays as it is unless the table has it.
  std::string_view translated(std::string_view english) const;
  std::string_view code() const { return language_ == Language::chinese ? "zh" : "en"; }

 private:
  Language language_;
};

}  // namespace interlace
