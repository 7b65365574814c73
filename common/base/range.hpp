#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace interlace {

struct Range {
  std::int64_t min = 0;
  std::int64_t max = 0;
};

/// A decimal number with nothing around it. "010" is ten.
std::optional<std::int64_t> parse_decimal(std::string_view text, Range range);

}  // namespace interlace
