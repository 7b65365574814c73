#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/keyword.hpp"
#include "common/rules.hpp"
#include "common/text.hpp"

namespace interlace {

/// Input that is refused. The message is safe to print, and names the cause.
class BadValue : public std::runtime_error {
 public:
  explicit BadValue(const std::string& cause, int line = 0);
  int line() const { return line_; }

 private:
  int line_;
};

/// Text from outside, made fit to stand in a message: printable, short and in quotes.
std::string in_quotes(std::string_view text);

/// A parsed value that knows its key and its line. Each accessor checks type and range, or throws BadValue.
struct JsonValue {
  struct List {};
  struct Object {};

  std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string, List, Object> content;
  std::vector<JsonValue> children;
  std::string key;  // an item of a list has the list's key
  int line = 0;
  bool in_list = false;
  bool from_file = false;  // people type files, so there a keyword may have any case

  template <class T>
  bool is() const {
    return std::holds_alternative<T>(content);
  }
  bool is_null() const { return is<std::nullptr_t>(); }

  bool boolean() const;
  std::int64_t whole(Range range) const;
  int integer(Range range) const { return static_cast<int>(whole(range)); }
  const std::string& text() const;
  const std::vector<JsonValue>& items() const;
  const std::vector<JsonValue>& items(Range count) const;
  const std::vector<JsonValue>& members() const;
  /// Null if the object lacks the key.
  const JsonValue* find(std::string_view name) const;
  const JsonValue& at(std::string_view name) const;

  template <Keyword E>
  E keyword() const {
    if (const auto value = from_keyword<E>(from_file ? folded(text()) : text())) return *value;
    std::string choices;
    for (const std::string_view word : keywords(E{})) (choices += choices.empty() ? "" : ", ") += word;
    expected("one of " + choices);
  }

  /// Throws "KEY must be WHAT, not VALUE".
  [[noreturn]] void expected(const std::string& what) const;
  [[noreturn]] void refuse(const std::string& cause) const { throw BadValue{cause, line}; }
};

}  // namespace interlace
