#include "proto/json/json_rewrite.hpp"

#include <fmt/format.h>

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

const std::string& key_as_written(const JsonValue& member) {
  return member.spelling.empty() ? member.key : member.spelling;
}

std::string real_number(double value) {
  const std::string digits = fmt::format("{}", value);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

void append_compactly(std::string& text, const JsonValue& value) {
  text += on_one_line(value);
  text.pop_back();
}

void append_indented(std::string& text, const JsonValue& value, std::size_t margin) {
  if (value.children.empty()) {
    append_compactly(text, value);
    return;
  }
  const bool is_object = value.is<JsonValue::Object>();
  text += is_object ? '{' : '[';
  for (const JsonValue& child : value.children) {
    text += &child == value.children.data() ? "\n" : ",\n";
    text.append(margin + 2, ' ');
    if (is_object) {
      append_compactly(text, {.content = key_as_written(child)});
      text += ": ";
    }
    append_indented(text, child, margin + 2);
  }
  text += '\n';
  text.append(margin, ' ');
  text += is_object ? '}' : ']';
}

}  // namespace

void write_value(JsonWriter& out, const JsonValue& value) {
  const auto items = [&] {
    for (const JsonValue& item : value.children) write_value(out, item);
  };
  const auto members = [&] {
    for (const JsonValue& member : value.children) write_member(out, member);
  };
  std::visit(Overloaded{[&](std::nullptr_t) { out.null(); },  //
                        [&](const std::string& text) { out.text(text); },
                        [&](double real) { out.literal(real_number(real)); },
                        [&](JsonValue::List) { out.list(items); },  //
                        [&](JsonValue::Object) { out.object(members); },
                        [&](auto plain) { out.literal(fmt::format("{}", plain)); }},
             value.content);
}

void write_member(JsonWriter& out, const JsonValue& member) {
  write_value(out.key(key_as_written(member)), member);
}

std::string on_one_line(const JsonValue& value) {
  JsonWriter out;
  write_value(out, value);
  return out.take_line();
}

std::string indented(const JsonValue& value) {
  std::string text;
  append_indented(text, value, 0);
  return text + '\n';
}

}  // namespace interlace
