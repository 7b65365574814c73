#pragma once

#include <string>

#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

// Writing back what was read, so that a file keeps what this version does not understand.

namespace interlace {

/// Keys are spelt as they were in the file. Comments are gone.
void write_value(JsonWriter& out, const JsonValue& value);
/// Writes a member's key and value into the object that is open.
void write_member(JsonWriter& out, const JsonValue& member);

std::string on_one_line(const JsonValue& value);
std::string indented(const JsonValue& value);

}  // namespace interlace
