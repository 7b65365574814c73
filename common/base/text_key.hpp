#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace interlace {

/// A text within another, such as a team's name.
struct InnerText {
  std::string english;
  std::string context;

  bool operator==(const InnerText&) const = default;
};

/// A string is shown as it is.
using TextArgument = std::variant<std::int64_t, std::string, InnerText>;

/// Something to read, before it is translated: the English that is its key, and what goes in place of each
/// `{}`. Make one with `of`, `as` or `counted` and literals, since that is how scripts/translations finds it.
struct Text {
  std::string english;
  std::string plural;  // if there is one, the first argument is the count
  std::string context;
  std::vector<TextArgument> arguments;

  static Text of(std::string english, const auto&... arguments) {
    return Text{std::move(english)}.with(arguments...);
  }
  /// For English that has several meanings, which the context tells apart.
  static Text as(std::string context, std::string english) {
    return {.english = std::move(english), .context = std::move(context)};
  }
  static Text counted(std::string one, std::string many, std::int64_t count, const auto&... arguments) {
    return Text{std::move(one), std::move(many)}.with(count, arguments...);
  }
  /// A player's name, which is translated only if the server made it up.
  static Text name(std::string name) { return {.english = std::move(name), .context = "name"}; }

  /// With these further arguments.
  Text with(const auto&... more) const {
    Text text = *this;
    (text.add(more), ...);
    return text;
  }
  void add(std::int64_t number) { arguments.emplace_back(number); }
  void add(const std::string& verbatim) { arguments.emplace_back(verbatim); }
  void add(const Text& inner) { arguments.emplace_back(InnerText{inner.english, inner.context}); }

  bool is_name() const { return context == "name"; }
  bool operator==(const Text&) const = default;
};

}  // namespace interlace
