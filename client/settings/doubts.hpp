#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "proto/json/json_value.hpp"

namespace interlace {

/// What was passed over in a file, and may be a mistake.
using Doubts = std::vector<BadValue>;

void doubt(Doubts& doubts, const BadValue& fault);
/// A fault costs only the value that has it.
void attempt(Doubts& doubts, const std::function<void()>& read);
/// Any other unknown key is taken for a later version's.
void refuse_if_mistyped(const JsonValue& member, std::span<const std::string_view> known);

}  // namespace interlace
