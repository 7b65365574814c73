#pragma once

#include <string>
#include <string_view>

namespace interlace {

inline constexpr int max_name_length = 16;

/// How many of the first bytes are whole characters of UTF-8.
std::size_t valid_utf8_size(std::string_view bytes);
/// Bytes that are not UTF-8 become U+FFFD.
std::u32string to_utf32(std::string_view text);
std::string to_utf8(std::u32string_view text);

/// In code points.
int length_of(std::string_view text);
std::string cut_to(std::string_view text, int length);
std::string trimmed(std::string_view text);
/// Trimmed and in ASCII lower case, as keys and keywords in files are compared.
std::string folded(std::string_view text);

/// Valid UTF-8 that cannot break a line, move a cursor or turn the direction of what follows.
std::string printable(std::string_view text);
std::string printable(std::string_view text, int length);

/// Printable, composed (NFC) and cut to length, with single spaces between its words and none around them.
/// What is invisible is dropped, unless a script or an emoji needs it there. Empty if nothing shows.
std::string clean_name(std::string_view name, int length = max_name_length);
/// Equal for clean names that look alike. It is for comparing, and not for showing.
std::string look_of(std::string_view name);

}  // namespace interlace
