#pragma once

#include "common/base/translations.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

inline constexpr int max_title_length = 60;
inline constexpr int max_hint_length = 400;

/// A text, which is English, or an object of texts by language. The result is printable. Throws BadValue.
Translations read_translations(const JsonValue& json, int longest);
/// A title or a hint from the wire, where `{}` is none.
void read_value(const JsonValue& json, Translations& translations);
void write_value(JsonWriter& out, const Translations& translations);

}  // namespace interlace
