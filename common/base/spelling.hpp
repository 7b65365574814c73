#pragma once

#include <optional>
#include <span>
#include <string_view>

// Which known key was meant by one that is not known. Keys are compared folded, and `known` is not empty.

namespace interlace {

std::string_view nearest_key(std::string_view key, std::span<const std::string_view> known);

/// The known key, if `key` is so near to it that it is likely a slip.
std::optional<std::string_view> mistyped_key(std::string_view key, std::span<const std::string_view> known);

}  // namespace interlace
