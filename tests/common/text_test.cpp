#include "common/base/text.hpp"

#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("text is counted and cut by code point") {
  CHECK(length_of("aé波😀") == 4);
  CHECK(cut_to("aé波😀", 3) == "aé波");
  CHECK(to_utf32("aé波😀") == U"aé波😀");
  CHECK(to_utf8(U"aé波😀") == "aé波😀");
}

TEST_CASE("bytes that are not UTF-8 are never taken for a character") {
  // Cut short, a stray tail, overlong, a surrogate, and beyond the last code point.
  const std::string bytes =
      GENERATE("\xE6\xB3", "\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80");
  CHECK(!decode_character(bytes));
  CHECK(to_utf32(bytes + "a") == std::u32string(bytes.size(), U'\uFFFD') + U"a");
}

TEST_CASE("a name loses its control characters and outer spaces, and is cut to sixteen") {
  CHECK(clean_name(" \x1b[2JAna\n\u3000") == "[2JAna");
  CHECK(clean_name(to_utf8(std::u32string{U'A', 0x202E, U'n', 0x2028, U'a', 0x85})) == "Ana");
  CHECK(clean_name(to_utf8(std::u32string(20, U'波'))) == to_utf8(std::u32string(16, U'波')));
  CHECK(clean_name(" \t ").empty());
}

}  // namespace interlace::test
