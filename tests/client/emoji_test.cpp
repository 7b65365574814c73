#include "client/clip/raster.hpp"
#include "client/desktop/fonts/system_typeface.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/text.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

constexpr std::string_view astronaut = "👩\u200D🚀";

}  // namespace

TEST_CASE("a sign is an emoji only if it is meant as one") {
  for (const std::u32string_view picture : {U"🦊", U"⚡", U"❤\uFE0F", U"☝🏿", U"7\uFE0F\u20E3", U"🇧🇷", U"🫠"})
    CHECK(is_emoji(picture));
  for (const std::u32string_view sign : {U"7", U"#", U"©", U"▶", U"★", U"中", U"⚡\uFE0E", U"e\u0301"})
    CHECK_FALSE(is_emoji(sign));
  CHECK(graphemes_of(U"🇧🇷🇯🇵🇨🇦a👍🏽").size() == 5);
}

TEST_CASE("no line breaks or is cut short inside an emoji") {
  struct Monospace final : Typeface {
    Line shape(std::u32string_view text, int size, bool /*bold*/) override {
      asked.emplace_back(text);
      return {{}, real(size) * real(text.size()) / 2};
    }
    Picture render(GlyphId /*glyph*/, int /*size*/) override { return {}; }
    bool covers(char32_t /*character*/) override { return true; }
    std::vector<std::u32string> asked;
  } typeface;
  Canvas canvas{typeface};
  canvas.begin(1280, 720);
  const std::string whole = GENERATE(std::string{astronaut}, "🇧🇷", "👍🏽");
  const std::string three = whole + whole + whole;
  CHECK(canvas.wrap(three, 1.4F * canvas.width_of(whole, {}), {}) == std::vector{whole, whole, whole});
  const std::string twelve = three + three + three + three;
  for (int width = 20; width < 100; width += 3) {
    canvas.begin(1280, 720);
    canvas.text(twelve, {0, 0, real(width), 30}, {});
  }
  for (const std::u32string& text : typeface.asked) {
    for (const std::u32string_view part : graphemes_of(text)) CHECK((part == U"…" || to_utf8(part) == whole));
  }
}

#ifdef __linux__
TEST_CASE("an emoji is one picture as high as its line, in its own colours whatever the text's") {
  const auto typeface = system_typeface();
  const std::string emoji =
      GENERATE(std::string{astronaut}, "🦊", "👍🏽", "🇧🇷", "❤\uFE0F", "7\uFE0F\u20E3", "🏳\uFE0F\u200D🌈");
  const bool bold = GENERATE(false, true);
  CAPTURE(emoji, bold);
  Canvas canvas{*typeface};
  canvas.begin(1280, 720);
  const TextStyle black{20, palette::black, Align::left, bold};
  canvas.text(emoji, {0, 0, 60, 28}, black);
  REQUIRE(canvas.triangles().size() == 6);
  const Vec corner = canvas.triangles().back().at;
  CHECK(canvas.triangles().front().at.y >= 0);
  CHECK(corner.y <= 28);
  CHECK(canvas.width_of(emoji, black) == Approx(corner.x).margin(2));
  Raster raster;
  const auto is_vivid = [](Color it) {
    return std::max({it.r, it.g, it.b}) - std::min({it.r, it.g, it.b}) > 40;
  };
  CHECK(std::ranges::count_if(raster.paint(canvas, 60, 28, palette::black).pixels, is_vivid) > 50);
  // Among letters that run from the right, too.
  CHECK(canvas.width_of("א" + emoji + "ב", black) ==
        Approx(canvas.width_of("אב", black) + canvas.width_of(emoji, black)).margin(2));
}
#endif

}  // namespace interlace::test
