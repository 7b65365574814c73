#include "proto/files/translations_codec.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace interlace {
namespace {

std::string read_one_text(const JsonValue& json, int longest) {
  std::string text = json.text();
  std::ranges::replace(text, '\n', ' ');
  text = trimmed(printable(text));
  if (text.empty() || length_of(text) > longest) json.expected(fmt::format("1 to {} characters", longest));
  return text;
}

}  // namespace

Translations read_translations(const JsonValue& json, int longest) {
  if (json.is<std::string>()) return {{{"en", read_one_text(json, longest)}}};
  if (!json.is<JsonValue::Object>() || json.children.empty()) {
    json.expected(R"(text, or texts by language such as {"en": "Gears"})");
  }
  Translations translations;
  for (const JsonValue& text : json.members()) translations.texts[text.key] = read_one_text(text, longest);
  return translations;
}

void read_value(const JsonValue& json, Translations& translations) {
  const bool is_none = json.is<JsonValue::Object>() && json.children.empty();
  translations = is_none ? Translations{} : read_translations(json, max_hint_length);
}

void write_value(JsonWriter& out, const Translations& translations) {
  if (translations.texts.size() == 1 && translations.texts.contains("en")) {
    out.text(translations.in("en"));
    return;
  }
  out.object([&] {
    for (const auto& text : translations.texts) out.key(text.first).text(text.second);
  });
}

}  // namespace interlace
