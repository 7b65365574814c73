#include "proto/json/json_value.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <ranges>

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

std::string shown(const JsonValue& value) {
  return std::visit(
      Overloaded{[](std::nullptr_t) -> std::string { return "null"; },
                 [](const std::string& text) { return in_quotes(text); },
                 [&](JsonValue::List) { return fmt::format("a list of {}", value.children.size()); },
                 [](JsonValue::Object) -> std::string { return "an object"; },
                 [](auto plain) { return fmt::format("{}", plain); }},
      value.content);
}

std::optional<std::int64_t> as_whole(const JsonValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value.content)) return *number;
  const auto* real = std::get_if<double>(&value.content);
  constexpr double last_exact = 0x1p53;
  if (real == nullptr || std::trunc(*real) != *real || std::abs(*real) > last_exact) return std::nullopt;
  return static_cast<std::int64_t>(*real);
}

}  // namespace

bool JsonValue::boolean() const {
  if (!is<bool>()) expected("true or false");
  return std::get<bool>(content);
}

std::int64_t JsonValue::whole(Range range) const {
  const auto number = as_whole(*this);
  if (!number || *number < range.min || *number > range.max) {
    expected(fmt::format("a whole number from {} to {}", range.min, range.max));
  }
  return *number;
}

const std::string& JsonValue::text() const {
  if (!is<std::string>()) expected("a string");
  return std::get<std::string>(content);
}

const std::vector<JsonValue>& JsonValue::items() const {
  if (!is<List>()) expected("a list");
  return children;
}

const std::vector<JsonValue>& JsonValue::items(Range count) const {
  if (std::ssize(items()) < count.min || std::ssize(children) > count.max) {
    expected(count.min == count.max ? fmt::format("a list of {} items", count.min)
                                    : fmt::format("a list of {} to {} items", count.min, count.max));
  }
  return children;
}

const std::vector<JsonValue>& JsonValue::members() const {
  if (!is<Object>()) expected("an object");
  return children;
}

const JsonValue* JsonValue::find(std::string_view name) const {
  for (const JsonValue& member : std::views::reverse(members())) {
    if (member.key == name) return &member;
  }
  return nullptr;
}

const JsonValue& JsonValue::at(std::string_view name) const {
  const JsonValue* member = find(name);
  if (member == nullptr) {
    refuse(fmt::format("\"{}\" is missing{}", name, key.empty() ? "" : " from " + in_quotes(key)));
  }
  return *member;
}

void JsonValue::expected(const std::string& what) const {
  const std::string subject = key.empty() ? "the value" : (in_list ? "an item of " : "") + in_quotes(key);
  refuse(fmt::format("{} must be {}, not {}", subject, what, shown(*this)));
}

}  // namespace interlace
