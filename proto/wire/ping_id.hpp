#pragma once

#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

inline void write_value(JsonWriter& out, const PingId& id) {
  if (const auto* text = std::get_if<std::string>(&id)) out.text(*text);
  if (const auto* number = std::get_if<std::int64_t>(&id)) out.number(*number);
  if (const auto* large = std::get_if<std::uint64_t>(&id)) out.literal(std::to_string(*large));
}

inline void read_value(const JsonValue& json, PingId& id) {
  if (json.is<std::string>()) {
    id = json.text();
  } else if (const auto* large = std::get_if<std::uint64_t>(&json.content)) {
    id = *large;
  } else {
    id = json.whole({INT64_MIN, INT64_MAX});
  }
}

}  // namespace interlace
