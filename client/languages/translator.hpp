#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/languages/language.hpp"

namespace interlace {

/// Puts English texts into a language, with the arguments in place of `{}`, or of `{0}` and `{1}`. It never
/// throws. Call it `tr` and give it literals, since that is how scripts/translations finds the texts.
class Translator {
 public:
  Translator() : Translator(built_in_languages().front()) {}
  /// The language must outlive it.
  explicit Translator(const Language& language) : language_(&language) {}

  template <class... Args>
  std::string operator()(std::string_view english, const Args&... args) const {
    return as("", english, args...);
  }

  /// For English that has several meanings, which the context tells apart.
  template <class... Args>
  std::string as(std::string_view context, std::string_view english, const Args&... args) const {
    return filled(find(context, english).value_or(english), {fmt::to_string(args)...});
  }

  /// The count chooses the form, and is the first argument.
  template <class... Args>
  std::string plural(std::string_view one, std::string_view many, std::int64_t count,
                     const Args&... args) const {
    return filled(form_for(one, many, count), {std::to_string(count), fmt::to_string(args)...});
  }

  /// What a server said, by its reason's keyword. Nothing if the language lacks it, or needs more arguments.
  std::optional<std::string> reason(std::string_view keyword,
                                    const std::vector<std::string>& arguments) const;
  /// With its placeholders still in it.
  std::optional<std::string_view> find(std::string_view context, std::string_view english) const;
  std::string_view code() const { return language_->code; }
  std::string_view form_for(std::string_view one, std::string_view many, std::int64_t count) const;
  static std::string filled(std::string_view text, const std::vector<std::string>& arguments);

 private:
  const Language* language_;
};

}  // namespace interlace
