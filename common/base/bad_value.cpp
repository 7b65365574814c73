#include "common/base/bad_value.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace interlace {

BadValue::BadValue(const std::string& cause, int line) : std::runtime_error(printable(cause)), line_(line) {}

std::string in_quotes(std::string_view text) {
  constexpr int most = 40;
  std::string quoted = "\"";
  for (const char32_t c : to_utf32(cut_to(text, most))) {
    // Left out, a control character would make a wrong value look like the right one.
    const std::string character = printable(to_utf8({&c, 1}));
    quoted += character.empty() ? fmt::format("\\u{:04x}", static_cast<int>(c)) : character;
  }
  return quoted + (length_of(text) > most ? "…\"" : "\"");
}

}  // namespace interlace
