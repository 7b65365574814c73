#include "common/base/range.hpp"

#include <charconv>
#include <memory>

namespace interlace {

std::optional<std::int64_t> parse_decimal(std::string_view text, Range range) {
  std::int64_t number = 0;
  const char* last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
  if (error != std::errc{} || end != last || number < range.min || number > range.max) return std::nullopt;
  return number;
}

}  // namespace interlace
