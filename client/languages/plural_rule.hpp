#pragma once

#include <cstdint>
#include <string_view>

namespace interlace {

/// The form that a count takes under a rule of gettext's, an expression in C such as `n != 1`. Whatever in it
/// cannot be worked out counts as 0.
std::uint64_t plural_form(std::string_view rule, std::uint64_t count);

}  // namespace interlace
