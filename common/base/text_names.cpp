#include <utf8proc.h>

#include <algorithm>
#include <vector>

#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr char32_t non_joiner = 0x200C;
constexpr char32_t joiner = 0x200D;
constexpr char32_t keycap = 0x20E3;
constexpr char32_t flag = 0x1F3F4;
/// The most code points that compose into one.
constexpr int longest_composition = 4;

/// Letters of Cyrillic, Greek and Latin that fonts draw as they do the letter of `plain_letters` below each.
constexpr std::u32string_view twin_letters = U"АВЕКМНОРСТХЅЈԚԜҮІӀӏаеорсухѕіјһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧονϳIǀ|ɡ";
constexpr std::u32string_view plain_letters = U"ABEKMHOPCTXSJQWYlllaeopcyxsijhdqwABEZHlKMNOPTYXovjlllg";
static_assert(twin_letters.size() == plain_letters.size());

const utf8proc_property_t& properties(char32_t c) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(c));
}

bool is_mark(char32_t c) {
  const int category = properties(c).category;
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

/// The braille pattern and the note head are symbols that have no ink.
bool is_blank(char32_t c) {
  return properties(c).category == UTF8PROC_CATEGORY_ZS || c == 0x2800 || c == 0x1D159;
}

bool is_invisible(char32_t c) {
  // The library does not know that these ranges are kept for invisible characters.
  const bool reserved = c == 0x2065 || (c >= 0xFFF0 && c <= 0xFFFC) || (c >= 0xE0000 && c <= 0xE0FFF);
  return reserved || properties(c).ignorable != 0 || properties(c).category == UTF8PROC_CATEGORY_CF;
}

bool is_selector(char32_t c) {
  return (c >= 0xFE00 && c <= 0xFE0F) || (c >= 0xE0100 && c <= 0xE01EF) || (c >= 0x180B && c <= 0x180D);
}

bool is_tag(char32_t c) {
  return c >= 0xE0020 && c <= 0xE007F;
}

bool is_emoji(char32_t c) {
  const bool skin_tone = c >= 0x1F3FB && c <= 0x1F3FF;
  return skin_tone || properties(c).boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

/// Of a script without capitals, as are all those whose letters join.
bool is_caseless_letter(char32_t c) {
  return properties(c).category == UTF8PROC_CATEGORY_LO && !is_invisible(c);
}

bool is_virama(char32_t c) {
  return properties(c).combining_class == 9;
}

/// Whether an invisible character changes how its neighbours are drawn.
bool is_needed(char32_t before, char32_t c, char32_t after) {
  if (is_tag(c)) return before == flag || is_tag(before);
  if (is_selector(c)) {
    return is_emoji(before) || is_caseless_letter(before) ||
           (after == keycap && before > ' ' && before <= '9');
  }
  if (c == joiner && is_emoji(after)) return is_emoji(before) || is_selector(before);
  if (c != joiner && c != non_joiner) return false;
  return is_virama(before) || (is_caseless_letter(before) && (is_caseless_letter(after) || is_virama(after)));
}

/// The words of the text, with one space between them.
std::u32string visible_part(std::u32string_view text) {
  std::u32string kept;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char32_t before = kept.empty() ? U' ' : kept.back();
    const char32_t c = is_blank(text[i]) ? U' ' : text[i];
    const char32_t after = i + 1 < text.size() ? text[i + 1] : U' ';
    const bool hangs_on_nothing = before == ' ' && (c == ' ' || is_mark(c));
    if (is_invisible(c) ? is_needed(before, c, after) : !hangs_on_nothing) kept += c;
  }
  if (kept.ends_with(U' ')) kept.pop_back();
  return kept;
}

std::u32string normalised(std::u32string_view text, int options) {
  const std::string bytes = to_utf8(text);
  const auto how = static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE);
  std::vector<utf8proc_int32_t> points;
  const auto decompose = [&] {
    return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes),
                              points.data(), std::ssize(points), how);
  };
  // Given no room, it says how much it needs.
  points.resize(std::max<utf8proc_ssize_t>(decompose(), 0));
  if (points.empty()) return {};
  decompose();
  points.resize(utf8proc_normalize_utf32(points.data(), std::ssize(points), how));
  return {points.begin(), points.end()};
}

}  // namespace

std::string clean_name(std::string_view name, int length) {
  // Sorting marks takes the square of their number, so what cannot fit goes first.
  std::u32string text = visible_part(to_utf32(printable(name))).substr(0, length * longest_composition);
  // A cut may leave a space or a joiner at the end, and dropping a joiner may let its neighbours compose.
  for (std::u32string last; text != last;) {
    last = text;
    text = visible_part(normalised(text, UTF8PROC_COMPOSE).substr(0, length));
  }
  return to_utf8(text);
}

std::string look_of(std::string_view name) {
  std::u32string look;
  for (char32_t c : normalised(to_utf32(name), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_LUMP)) {
    if (const auto twin = twin_letters.find(c); twin != std::u32string_view::npos) c = plain_letters[twin];
    // A font has one box for all that it lacks.
    if (properties(c).category == UTF8PROC_CATEGORY_CO) c = U'\uFFFD';
    const bool overprints = properties(c).category == UTF8PROC_CATEGORY_MN && look.ends_with(c);
    if (!is_invisible(c) && !overprints) look += c;
  }
  return to_utf8(look);
}

}  // namespace interlace
