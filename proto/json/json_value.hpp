#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/base/bad_value.hpp"
#include "common/base/keyword.hpp"
#include "common/base/range.hpp"
#include "common/base/text.hpp"

namespace interlace {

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
