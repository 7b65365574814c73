#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "proto/json/json_value.hpp"

namespace interlace {

/// What was passed over in a file.
using Doubts = std::vector<BadValue>;

/// A fault costs only the value that has it.
void attempt(Doubts& doubts, const std::function<void()>& read);
/// For a member whose key is none of these.
[[noreturn]] void refuse_key(const JsonValue& member, std::span<const std::string_view> known);

template <Keyword E>
E keyword_in_key(const JsonValue& member) {
  const auto value = from_keyword<E>(member.key);
  if (!value) refuse_key(member, keywords(E{}));
  return *value;
}

}  // namespace interlace
