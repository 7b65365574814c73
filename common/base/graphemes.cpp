#include "common/base/graphemes.hpp"

#include <utf8proc.h>

namespace interlace {

std::vector<std::u32string_view> graphemes_of(std::u32string_view text) {
  std::vector<std::u32string_view> graphemes;
  utf8proc_int32_t state = 0;
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    if (end < text.size() &&
        !utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[end - 1]),
                                          static_cast<utf8proc_int32_t>(text[end]), &state))
      continue;
    graphemes.push_back(text.substr(start, end - start));
    start = end;
    // Each grapheme starts afresh. Carried over, the state of utf8proc before 2.7 splits a second flag.
    state = 0;
  }
  return graphemes;
}

bool is_emoji(std::u32string_view grapheme) {
  constexpr char32_t as_text = 0xFE0E;
  constexpr std::u32string_view as_picture = U"\uFE0F\u20E3";  // the second makes a key of a digit
  if (grapheme.empty() || grapheme.find(as_text) != std::u32string_view::npos) return false;
  if (grapheme.find_first_of(as_picture) != std::u32string_view::npos) return true;
  const char32_t first = grapheme.front();
  // These blocks have all the newer emoji, also those that utf8proc has not heard of.
  if (first >= 0x1F000 && first < 0x1FB00) return true;
  const utf8proc_property_t* kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(first));
  return kind->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
         (kind->charwidth == 2 || grapheme.size() > 1);
}

}  // namespace interlace
