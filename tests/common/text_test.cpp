#include "common/base/text.hpp"

#include "common/base/spelling.hpp"
#include "common/game/split_mix.hpp"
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
  CHECK(valid_utf8_size("é" + bytes) == 2);
  CHECK(to_utf32(bytes + "a") == std::u32string(bytes.size(), U'\uFFFD') + U"a");
}

TEST_CASE("a name loses its control characters and outer spaces, and is cut to sixteen") {
  CHECK(clean_name(" \x1b[2JAna\n\u3000") == "[2JAna");
  CHECK(clean_name(to_utf8(std::u32string{U'A', 0x202E, U'n', 0x2028, U'a', 0x85})) == "Ana");
  CHECK(clean_name(to_utf8(std::u32string(20, U'波'))) == to_utf8(std::u32string(16, U'波')));
  CHECK(clean_name(" \t ").empty());
}

TEST_CASE("a name holds nothing that cannot be seen") {
  CHECK(clean_name("X\u200B") == "X");
  CHECK(clean_name("\uFEFFA\u00ADn\u200Da\u2060\uFE0F\U000E0041\U000E0FFF") == "Ana");
  CHECK(clean_name("X" + std::string(15, ' ') + "y") == "X y");
  CHECK(clean_name("X \u200B\u00A0\u2800y") == "X y");
  CHECK(clean_name("fifteen letters and more") == "fifteen letters");
  CHECK(clean_name(std::string(100'000, ' ') + "Bo") == "Bo");
  const std::string nothing =
      GENERATE("\u3164", "\uFFA0", "\u115F\u1160", "\u2800", "\u200D\u200C", "\u0301", " \uFE0F ", "\uFFFC");
  CHECK(clean_name(nothing).empty());
}

TEST_CASE("a name keeps the joiners and selectors that its script or emoji needs") {
  const std::string name =
      GENERATE("\u0639\u0644\u06CC\u200C\u0631\u0636\u0627", "\u0DC1\u0DCA\u200D\u0DBB\u0DD3",
               "\u0D28\u0D4D\u200D", "👩🏽\u200D🚀", "❤\uFE0F\u200D🔥", "1\uFE0F\u20E3", "葛\U000E0100",
               "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F");
  CHECK(clean_name(name) == name);
  CHECK(clean_name("👩\u200D🚀", 2) == "👩");
}

TEST_CASE("a name is composed before it is counted") {
  std::string typed;
  for (int letter = 0; letter < 20; ++letter) typed += "e\u200B\u0301";
  CHECK(to_utf32(clean_name(typed)) == std::u32string(16, U'é'));
}

TEST_CASE("cleaning a clean name changes nothing") {
  const std::u32string_view alphabet =
      U"ae1 \u200B\u200C\u200D\uFE0F\u0301\u0323\u20E3\u0628\u094D\u0958\u1100\u1161🏴\U000E0067";
  SplitMix random{1};
  for (int trial = 0; trial < 2000; ++trial) {
    std::u32string typed;
    for (int left = random.below(12); left > 0; --left)
      typed += alphabet[random.below(static_cast<int>(alphabet.size()))];
    const std::string name = clean_name(to_utf8(typed), 6);
    REQUIRE(length_of(name) <= 6);
    REQUIRE(to_utf32(clean_name(name, 6)) == to_utf32(name));
  }
}

TEST_CASE("names that look alike have one look, and others do not") {
  CHECK(look_of("Ana") == look_of("\u0410n\u0430"));
  CHECK(look_of("Ana") == look_of("Ａｎａ"));
  CHECK(look_of("TOM") == look_of("\u03A4\u039F\u039C"));
  CHECK(look_of("Zoë") == look_of("Zo\u0451"));
  CHECK(look_of("Zoë") == look_of("Zoë\u0308"));
  CHECK(look_of("Bill") == look_of("BiII"));
  CHECK(look_of("O'Neil-2") == look_of("O\u2019Neil\u20102"));
  CHECK(look_of("❤") == look_of("❤\uFE0F"));
  CHECK(look_of("\u0628\u0627") == look_of("\u0628\u200D\u0627"));
  CHECK(look_of("Ana") != look_of("ana"));
  CHECK(look_of("Zoë") != look_of("Zoe"));
  CHECK(look_of("Ana 2") != look_of("Ana 3"));
  CHECK(look_of("波") != look_of("坡"));
}

TEST_CASE("a slip of a key is told from a key that is merely new") {
  const std::vector<std::string_view> known{"name", "volume", "language", "gravity_ticks"};
  CHECK(mistyped_key("nmae", known) == "name");
  CHECK(mistyped_key("Volum", known) == "volume");
  CHECK(mistyped_key("langauges", known) == "language");
  CHECK_FALSE(mistyped_key("name", known));
  CHECK_FALSE(mistyped_key("team", known));
  CHECK_FALSE(mistyped_key("music_volume", known));
  CHECK(nearest_key("gravity", known) == "gravity_ticks");
}

}  // namespace interlace::test
