#include "proto/json/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/text.hpp"

namespace interlace {
namespace {

bool is_plain(char c) {
  return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  out_ += ':';
  follows_value_ = false;
  return *this;
}

void JsonWriter::number(std::int64_t value) {
  const fmt::format_int digits{value};
  literal({digits.data(), digits.size()});
}

void JsonWriter::text(std::string_view value) {
  literal("\"");
  if (std::ranges::all_of(value, is_plain)) {
    out_ += value;
  } else {
    for (const char32_t c : to_utf32(value)) {
      if (c == '"' || c == '\\') out_ += '\\';
      const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
      out_ += control ? fmt::format("\\u{:04x}", static_cast<int>(c)) : to_utf8({&c, 1});
    }
  }
  out_ += '"';
}

void JsonWriter::literal(std::string_view json) {
  if (std::exchange(follows_value_, true)) out_ += ',';
  out_ += json;
}

}  // namespace interlace
