#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/json/json_value.hpp"
#include "proto/json/text_source.hpp"

namespace interlace {

inline constexpr std::size_t max_value_bytes = std::size_t{1} << 20U;

/// The input ended inside an object that was good so far.
class CutShort : public BadValue {
 public:
  explicit CutShort(int line) : BadValue("the file ends in the middle of a value", line) {}
};

/// One strict JSON value, as on the network. Throws BadValue.
JsonValue parse_line(std::string_view line);

/// The next value of a file, or nothing at its end. Comments are skipped and keys are folded.
/// Throws BadValue.
std::optional<JsonValue> parse_next(TextSource& source);
/// The one value of a file. Throws BadValue.
JsonValue parse_only(std::istream& in);

/// The same JSON over many lines, for a file that people read.
std::string indented(std::string_view json);

}  // namespace interlace
