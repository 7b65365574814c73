#pragma once

#include <string>
#include <string_view>

namespace interlace {

/// A number, keyword, address or password that may have been pasted, or typed through an input method: in
/// NFKC, so with nothing full-width, and without what is invisible, or the spaces and quotes around it.
std::string plainly_typed(std::string_view text);

}  // namespace interlace
