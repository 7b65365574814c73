#include <ctime>

#include "client/languages/labels.hpp"
#include "client/languages/language_choice.hpp"
#include "client/screens/screens.hpp"
#include "proto/files/puzzle_file.hpp"
#include "proto/wire/reasons.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

Language made_up_polish() {
  Language polish{.code = "pl", .name = "Polski"};
  polish.plurals.fill(2);
  polish.plurals[1] = 0;
  polish.plurals[22] = polish.plurals[122] = 1;
  polish.texts = {{{"", "{} player"}, {"jeden gracz", "{} graczy*", "{} graczy"}},
                  {{"", "Solved: {} of {}"}, {"Z {1}: {0}"}},
                  {{"", "Hold"}, {"Plain"}},
                  {{"slot", "Hold"}, {"Schowek"}}};
  return polish;
}

Translator in_chinese() {
  return Translator{*find_language(built_in_languages(), "zh")};
}

}  // namespace

TEST_CASE("a text is found by its context, and its form by its count") {
  const Language polish = made_up_polish();
  const Translator tr{polish};
  CHECK(tr("Solved: {} of {}", 3, 14) == "Z 14: 3");
  CHECK(tr("Hold") == "Plain");
  CHECK(tr.as("slot", "Hold") == "Schowek");
  CHECK(tr.as("rule", "Hold") == "Hold");
  CHECK(tr("Quit") == "Quit");
  CHECK(players_label(tr, 1) == "jeden gracz");
  CHECK(players_label(tr, 22) == "22 graczy*");
  CHECK(players_label(tr, 3022) == "3022 graczy*");
  CHECK(players_label(tr, 301) == "301 graczy");
  CHECK(players_label(tr, 12) == "12 graczy");
  CHECK(players_label({}, 1) == "1 player");
  CHECK(players_label({}, 0) == "0 players");
  CHECK(players_label(in_chinese(), 2) == "2 名玩家");
}

TEST_CASE("no text throws, and an argument is never taken for a placeholder") {
  const Translator tr;
  CHECK(tr("{} and {}", "{}", "{0}") == "{} and {0}");
  CHECK(tr("{ {5} {left} {:d} {} {} }{", 1) == "{ {5} {left} {:d} 1 {} }{");
}

TEST_CASE("a locale finds its country's language before the general one") {
  const std::vector<Language> languages{{}, {.code = "pt"}, {.code = "pt_BR"}, {.code = "zh"}};
  const auto [locale, code] = GENERATE(table<std::string, std::string>({{"pt_BR.UTF-8", "pt_BR"},
                                                                        {"PT-br", "pt_BR"},
                                                                        {"pt_PT@euro", "pt"},
                                                                        {"zh-Hans-CN", "zh"},
                                                                        {"de:zh:en", "zh"},
                                                                        {"en_GB:zh", "en"},
                                                                        {"zhx", "en"},
                                                                        {"C", "en"},
                                                                        {"", "en"}}));
  Rig fonts;
  CHECK(choose_language(languages, "auto", locale, fonts).language->code == code);
}

TEST_CASE("the language follows the locale unless it is chosen") {
  CHECK(Rig{{.locale = "zh_CN.UTF-8"}}.shows("加入游戏"));
  CHECK(Rig{{.locale = "zh_CN.UTF-8"}, R"({"format": 1, "language": "en"})"}.shows("Join a game"));
  CHECK(Rig{{}, R"({"format": 1, "language": " ZH "})"}.shows("加入游戏"));
}

TEST_CASE("a language that this version lacks is kept in the settings, and the locale's is shown") {
  Rig rig{{.locale = "zh_CN"}, R"({"format": 1, "language": "tlh"})"};
  CHECK(rig.shows("加入游戏"));
  rig.app().change_settings([](Settings& settings) { settings.volume = 5; });
  CHECK(encode_settings(rig.app().settings()).find("\"tlh\"") != std::string::npos);
}

TEST_CASE("the settings offer each language by its own name") {
  const std::vector<Language> languages{{}, made_up_polish(), *find_language(built_in_languages(), "zh")};
  Rig rig{{.languages = languages}};
  rig.click("Settings");
  rig.click("Language");
  CHECK(rig.app().settings().language == "en");
  rig.tap({"Right"});
  CHECK(rig.shows("Polski"));
  rig.tap({"Right"});
  CHECK(rig.shows("语言 · Language"));
  rig.tap({"Right"});
  CHECK(rig.app().settings().language == "auto");
}

TEST_CASE("a language that no font covers gives way to English, and says what to install") {
  struct LatinOnly final : Typeface {
    Line shape(std::u32string_view /*text*/, int /*size*/, bool /*bold*/) override { return {}; }
    Picture render(GlyphId /*glyph*/, int /*size*/) override { return {}; }
    bool covers(char32_t character) override { return character < 0x250; }
  } fonts;
  const auto [language, complaint] = choose_language(built_in_languages(), "zh", "", fonts);
  CHECK(language->code == "en");
  CHECK(complaint == "No installed font covers Chinese. Install one, such as WenQuanYi Micro Hei.");
}

TEST_CASE("what a server says is translated by its reason, never by its sentence") {
  const Translator tr = in_chinese();
  Error error = error_for("too_few_seats", {"3", "1"});
  CHECK(text_of({}, error) == "This server has too few free seats: 3 wanted, 1 free.");
  error.message = "Reworded.";
  CHECK(text_of(tr, error) == "空位不足：需要 3 个，只剩 1 个。");
  error.arguments.pop_back();
  CHECK(text_of(tr, error) == "Reworded.");
  CHECK(text_of(tr, Error{.message = "The password is wrong."}) == "The password is wrong.");
  CHECK(text_of(tr, Error{.message = "New.", .reason = "too"}) == "New.");
  CHECK(text_of(tr, notice_for("sit_out")) == "你已参加过本局，下一局再上场。");
  for (const ReasonText& reason : reasons) {
    CAPTURE(reason.keyword);
    CHECK(tr.find("reason " + std::string{reason.keyword}, reason.english));
  }
}

TEST_CASE("only the names that a server gives are translated") {
  CHECK(names_label(in_chinese(), {"Player 1", "Bot 12", "Spectator", "Player", "Bot x", "Player 1x",
                                   "Back"}) == "玩家 1, 机器人 12, 观众, Player, Bot x, Player 1x, Back");
  CHECK(speaker_label(in_chinese(), Chat{.from = "Spectator", .spectator = 2}) == "观众 2");
}

TEST_CASE("a puzzle's own translation comes before the language's") {
  const Translator tr = in_chinese();
  CHECK(text_of(tr, built_in_puzzles().front().title) == "轻轻一推");
  CHECK(text_of(tr, Translations{{{"en", "Nudge"}, {"zh", "自己的"}}}) == "自己的");
  CHECK(text_of(tr, Translations{{{"en", "Back"}}}) == "Back");
  const Language brazilian{.code = "pt_BR"};
  CHECK(text_of(Translator{brazilian}, Translations{{{"en", "E"}, {"pt", "P"}}}) == "P");
  CHECK(text_of(Translator{brazilian}, Translations{{{"pt", "P"}, {"pt-br", "B"}}}) == "B");
}

TEST_CASE("numbers read well") {
  CHECK(score_label(999) == "999");
  CHECK(score_label(1234567) == "1,234,567");
  CHECK(clock_label(187 * 60) == "3:07");
  CHECK(clock_label(3787 * 60) == "1:03:07");
  CHECK(date_label("yesterday, more or less") == "yesterday, more or less");
  const std::time_t moment = 1'769'890'500;
  std::array<char, 32> local{};
  REQUIRE(std::strftime(local.data(), local.size(), "%Y-%m-%d %H:%M", std::localtime(&moment)) > 0);
  CHECK(date_label("2026-01-31T20:15:00Z") == local.data());
  CHECK(ping_label({}, 1200us) == "2 ms");
}

}  // namespace interlace::test
