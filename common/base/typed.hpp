#pragma once

#include <string>
#include <string_view>

// Values as people give them: pasted with what surrounded them, or typed through an input method.

namespace interlace {

/// Without the spaces, invisible characters and pairs of quotes around it.
std::string unquoted(std::string_view text);

/// The same for a number, a keyword or an address, which is also given plain characters in place of
/// full-width ones and of other scripts' digits and stops, and loses all that is invisible.
std::string plainly_typed(std::string_view text);

}  // namespace interlace
