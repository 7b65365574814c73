#include "common/base/typed.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "common/base/text.hpp"

namespace interlace {
namespace {

bool is_quote(char32_t c) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  return c == '"' || c == '\'' || category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF;
}

std::string in_nfkc(const std::string& text) {
  constexpr auto how = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE);
  utf8proc_uint8_t* bytes = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes, how);
  const std::unique_ptr<void, void (*)(void*)> owner{bytes, std::free};
  return size < 0 ? text : std::string{bytes, bytes + size};
}

}  // namespace

std::string plainly_typed(std::string_view text) {
  // Sorting marks takes the square of their number.
  constexpr std::size_t longest = 1024;
  if (text.size() > longest) return trimmed(text);
  std::u32string plain = to_utf32(trimmed(in_nfkc(trimmed(text))));
  // A Chinese keyboard types this for a dot, and NFKC leaves it.
  std::ranges::replace(plain, U'。', U'.');
  // A container's file of variables hands its quotes on.
  if (plain.size() > 1 && is_quote(plain.front()) && is_quote(plain.back()))
    plain = plain.substr(1, plain.size() - 2);
  return trimmed(to_utf8(plain));
}

}  // namespace interlace
