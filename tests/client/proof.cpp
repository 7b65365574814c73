#include "tests/client/proof.hpp"

#include <algorithm>

#include "client/desktop/fonts/system_typeface.hpp"
#include "client/languages/language_choice.hpp"
#include "common/base/text.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

Typeface& installed_fonts() {
  static const auto fonts = system_typeface();
  return *fonts;
}

/// Doubles two letters in five, so that words grow as a language's do.
std::string lengthened(std::string_view english) {
  std::u32string text;
  int owed = 4;
  bool in_braces = false;
  for (const char32_t character : to_utf32(english)) {
    in_braces = character == '{' || (in_braces && character != '}');
    text += character;
    if (!in_braces) owed += 2;
    if (in_braces || owed < 5 || character < 'A' || character > 'z') continue;
    text += character | 0x20U;
    owed -= 5;
  }
  return to_utf8(text);
}

std::span<const Language> with_made_up_language() {
  static const std::vector<Language> languages = [] {
    std::vector<Language> all{built_in_languages().begin(), built_in_languages().end()};
    Language longer{.code = "long", .name = "Long"};
    for (const auto& [key, forms] : find_language(all, "zh")->texts)
      longer.texts[key] = {lengthened(key.second)};
    all.push_back(std::move(longer));
    return all;
  }();
  return languages;
}

/// As opposed to a text that ends so by itself, such as "Loading…".
bool is_cut_short(const std::string& text, const Language& language) {
  if (!text.ends_with("…")) return false;
  const auto is_whole = [&](const auto& entry) {
    return entry.first.second == text || entry.second.front() == text;
  };
  return std::ranges::none_of(language.texts, is_whole) &&
         std::ranges::none_of(with_made_up_language().back().texts, is_whole);
}

}  // namespace

std::vector<std::string> proofed_languages() {
  std::vector<std::string> codes;
  for (const Language& language : with_made_up_language()) {
    if (can_show(installed_fonts(), language)) {
      codes.push_back(language.code);
    } else {
      WARN("no installed font covers the language " << language.code);
    }
  }
  return codes;
}

Proof::Proof(const std::string& language, Gamepads* pads)
    : rig{{.locale = language, .languages = with_made_up_language()}, {}, pads}, tr{rig.app().tr()} {
  REQUIRE(tr.code() == language);
  rig.metrics = &installed_fonts();
}

void Proof::read(const std::string& expected, bool dialog) {
  std::vector<Rig::Shown> texts = rig.texts();
  const auto found = std::ranges::find_if(texts, [&](const Rig::Shown& it) { return it.text == expected; });
  INFO("on the screen with \"" << expected << "\", in " << tr.code());
  if (found == texts.end()) FAIL_CHECK("it is missing from\n" << rig.screen());
  if (dialog) texts.erase(texts.begin(), found);
  const Rect window{0, 0, 1280, 720};
  const Language& language = *find_language(with_made_up_language(), tr.code());
  std::string faults;
  for (auto it = texts.begin(); it != texts.end(); ++it) {
    const auto& [text, area] = *it;
    if (is_cut_short(text, language)) faults += "cut short: " + text + '\n';
    if (!window.contains({area.x, area.y}) || !window.contains({area.right() - 1, area.bottom() - 1}))
      faults += "outside the window: " + text + '\n';
    for (const Rig::Shown& earlier : std::span{texts.begin(), it}) {
      // The same text twice is a shadow.
      if (earlier.text != text && earlier.area.overlaps(area.inset(1)))
        faults += text + " lies over " + earlier.text + '\n';
    }
  }
  INFO(faults);
  CHECK(faults.empty());
}

void Proof::read_while_tabbing(const std::string& expected, int steps) {
  for (int step = 0; step <= steps; ++step) {
    read(expected);
    rig.tap({"Tab"});
    rig.frame();
  }
}

}  // namespace interlace::test
