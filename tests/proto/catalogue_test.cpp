#include <fmt/format.h>

#include <map>
#include <regex>

#include "common/base/overloaded.hpp"
#include "common/game/demos.hpp"
#include "common/game/display.hpp"
#include "common/game/form.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/wire/catalogue_write.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

std::string spelled(const SettingValue& value) {
  return std::visit(Overloaded{[](std::monostate) { return std::string{"null"}; },
                               [](const auto& it) { return fmt::to_string(it); }},
                    value);
}

Rules sent_and_read(const Rules& rules) {
  JsonWriter out;
  write_value(out, rules);
  RulesChange change;
  read_value(parse_line(out.take_line()), change);
  return changed({}, change);
}

/// The rows of the table with this heading, by their first cells, without backticks.
std::map<std::string, std::string> table_in_the_rules_page(const std::string& heading) {
  std::string page = read_file(INTERLACE_SOURCE_DIR "/docs/rules.md");
  std::erase(page, '`');
  const auto start = page.find("---|\n", page.find(heading));
  const std::string table = page.substr(start, page.find("\n\n", start) - start);
  const std::regex row{R"(\n\| (\w+) \| (.*) \|)"};
  std::map<std::string, std::string> rows;
  for (std::sregex_iterator it{table.begin(), table.end(), row}; it != std::sregex_iterator{}; ++it)
    rows[(*it)[1]] = (*it)[2];
  return rows;
}

std::string documented_range(const SettingEntry& setting) {
  if (setting.type == SettingType::flag) return "true, false";
  if (setting.type == SettingType::stage) return "a name, a number, a stage, null";
  if (setting.type == SettingType::number)
    return fmt::format("{}–{}{}", setting.min, setting.max, setting.none.english.empty() ? "" : ", null");
  std::string words;
  for (const Choice& choice : setting.choices) words += (words.empty() ? "" : ", ") + choice.value;
  return words + (setting.type == SettingType::shapes ? ", a list" : "");
}

}  // namespace

TEST_CASE("the docs have each setting with its range and default") {
  auto rows = table_in_the_rules_page("| setting | range |");
  CHECK(rows.size() == catalogue().settings.size());
  for (const SettingEntry& setting : catalogue().settings) {
    CAPTURE(setting.key);
    CHECK_THAT(rows[setting.key],
               Catch::Matchers::StartsWith(
                   fmt::format("{} | {} |", documented_range(setting), spelled(value_of({}, setting.key)))));
  }
}

TEST_CASE("the docs have each preset with what it changes") {
  std::map<std::string, std::string> expected;
  for (const GameEntry& game : catalogue().games) {
    for (const SettingEntry& setting : catalogue().settings) {
      const SettingValue value = value_of(game.rules, setting.key);
      if (value == value_of({}, setting.key)) continue;
      std::string& row = expected[std::string{keyword_of(game.key)}];
      row += fmt::format("{}{} {}", row.empty() ? "" : ", ", setting.key, spelled(value));
    }
  }
  CHECK(table_in_the_rules_page("| preset |") == expected);
  CHECK(rules_of(catalogue().default_game) == Rules{});
}

TEST_CASE("the server takes every preset, and every choice that a form offers") {
  for (const GameEntry& game : catalogue().games) {
    CHECK(sent_and_read(game.rules) == game.rules);
    for (const FormLine& line : form_of(game.rules)) {
      if (line.type == SettingType::stage) continue;
      CAPTURE(keyword_of(game.key), line.key);
      const std::size_t choices =
          line.type == SettingType::flag ? 2 : choices_of(setting_entry(line.key)).size();
      std::set<SettingValue> seen;
      Rules rules = game.rules;
      for (std::size_t step = 0; step < choices; ++step) {
        rules = stepped(rules, line.key, 1);
        CHECK(sent_and_read(rules) == rules);
        seen.insert(value_of(rules, line.key));
      }
      CHECK(seen.size() == choices);
    }
  }
}

TEST_CASE("a form steps from any number to the choice on that side, and goes round") {
  CHECK(stepped({.height = 22}, "height", 1).height == 25);
  CHECK(stepped({.height = 22}, "height", -1).height == 20);
  CHECK(stepped({.height = 10}, "height", -1).height == 60);
  CHECK(stepped({.width = 7}, "width", -1).width == std::nullopt);
  CHECK(stepped({}, "width", -1).width == 320);
}

TEST_CASE("a form leaves out what the mode or the stage makes needless") {
  const auto has = [](const Rules& rules, std::string_view key) {
    return std::ranges::count(form_of(rules), key, &FormLine::key) == 1;
  };
  const Rules staged = with_stage({}, built_in_stage("wall"));
  CHECK(staged.preset == Preset::cargo);
  CHECK_FALSE(brief_of(staged).custom);
  CHECK(has(staged, "lives"));
  CHECK_FALSE(has({}, "lives"));
  CHECK_FALSE(has(staged, "height"));
  CHECK(with_stage(staged, {}) == rules_of(Preset::cargo));
}

TEST_CASE("every game is served, with a demo for its card") {
  const JsonValue served = parse_line(catalogue_json());
  REQUIRE(served.at("games").items().size() == catalogue().games.size());
  for (const JsonValue& game : served.at("games").items()) {
    CAPTURE(game.at("key").text());
    CHECK(find_demo(game.at("key").text()) != nullptr);
  }
}

}  // namespace interlace::test
