#include <sstream>

#include "proto/files/score_sheet.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Catch::Matchers::EndsWith;

std::vector<std::int64_t> scores_in(const ScoreTable& table) {
  std::vector<std::int64_t> scores;
  scores.reserve(table.entries.size());
  for (const ScoreEntry& entry : table.entries) scores.push_back(entry.score);
  return scores;
}

std::string with(std::string text, const std::string& old, const std::string& replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

}  // namespace

TEST_CASE("what a later version put in the scores survives a save, and the rest is used") {
  const TempDir data;
  const std::string later = sample_scores("scores-1-later.jsonl");
  const auto file = data.write("scores.jsonl", later);
  const SavedScores saved = save_score(data, {{}, 1, entry_with(5)});
  CHECK_FALSE(saved.problem);
  CHECK(saved.placings.at(0).table.rank == 2);
  CHECK(load_scores(data.path()).tables.size() == 1);
  CHECK(files_in(data.path()) == std::vector{file});
  CHECK(
      read_file(file) ==
      with(later, R"("bestCombo":7})",
           R"("bestCombo":7},{"date":"2026-01-31T20:15:00Z","names":["Ana"],"score":5,"lines":1,"ticks":60,)"
           R"("bots":false,"replay":""})"));
}

TEST_CASE("what looks like a mistake in the scores gets a warning, and is kept") {
  const auto [right, wrong, warning] = GENERATE(table<std::string, std::string, std::string>(
      {{"\"height\"", "\"hieght\"", R"(:2: unknown key "hieght"; did you mean "height"?)"},
       {"\"players\"", "\"player\"", R"(:2: unknown key "player"; did you mean "players"?)"},
       {"\"score\"", "\"scroe\"", R"(:2: unknown key "scroe"; did you mean "score"?)"},
       {"\"bots\":false", "\"bots\":3", R"(:2: "bots" must be true or false, not 3)"}}));
  const TempDir data;
  const auto file = data.write("scores.jsonl", with(sample_scores(), right, wrong));
  CHECK_THAT(save_score(data, {{}, 2, entry_with(5)}).problem.value_or(""), EndsWith(warning));
  CHECK(files_in(data.path()) == std::vector{file});
  CHECK(read_file(file).find(wrong) != std::string::npos);
  CHECK(load_scores(data.path()).tables.at(0).entries.back().score == 5);
}

TEST_CASE("a scores file of a later format is read but not written, and new scores go beside it") {
  const TempDir data;
  const std::string newer = with(sample_scores(), "\"format\":1", "\"format\":2") + "anything";
  const auto file = data.write("scores.jsonl", newer);
  const SavedScores saved = save_score(data, {{}, 2, entry_with(1000)});
  CHECK_THAT(saved.problem.value_or(""),
             EndsWith("a newer Interlace wrote this file, so it is left as it is"));
  CHECK(saved.placings.at(0).table.rank == 2);
  CHECK(read_file(file) == newer);
  CHECK(scores_in(load_scores(data.path()).tables.at(0)) == std::vector<std::int64_t>{4200, 1000, 300});

  const auto extra = data.write("scores.jsonl.extra", "{\"format\": 2}");
  CHECK(save_score(data, {{}, 2, entry_with(1000)}).placings.at(0).unsaved);
  CHECK(read_file(extra) == "{\"format\": 2}");
}

TEST_CASE("a table of release 1 is found under the same rules") {
  const TempDir data;
  data.write("scores.jsonl", sample_scores());
  save_score(data, {rules_of(Preset::standard), 2, entry_with(1000)});
  const StoredScores scores = load_scores(data.path());
  REQUIRE(scores.tables.size() == 1);
  CHECK(scores_in(scores.tables[0]) == std::vector<std::int64_t>{4200, 1000, 300});
}

TEST_CASE("release 1's versus has a table apart from today's, which has more rules") {
  const TempDir data;
  const std::string old = with(with(sample_scores(), "standard", "versus"), "coop", "versus");
  const auto file = data.write("scores.jsonl", old);
  const Rules as_it_was = load_scores(data.path()).tables.at(0).rules;
  CHECK(save_score(data, {rules_of(Preset::versus), 2, entry_with(1000)}).placings.at(0).table.rank == 1);
  CHECK(read_file(file) == old);
  CHECK(save_score(data, {as_it_was, 2, entry_with(1000)}).placings.at(0).table.rank == 2);
}

TEST_CASE("each preset's table is in the file that release 1 reads only if it knows the rules") {
  ScoreEntry entry = entry_with(5);
  entry.lines = 40;
  const Rules rules = rules_of(static_cast<Preset>(GENERATE(range(0, keyword_count<Preset>))));
  const TempDir data;
  save_score(data, {rules, 2, entry});
  CHECK(files_in(data.path()) ==
        std::vector{data / (rules.preset <= Preset::standard ? "scores.jsonl" : "scores.jsonl.extra")});
  CHECK(load_scores(data.path()).tables == std::vector<ScoreTable>{{rules, 2, {entry}}});
}

TEST_CASE(
    "a file keeps ten entries a table and a thousand tables, besides those that it does not understand") {
  std::istringstream in{sample_scores("scores-1-later.jsonl")};
  ScoreSheet sheet{in};
  for (int score = 1; score <= 12; ++score) sheet.enter({{}, 1, entry_with(score)});
  CHECK(scores_in(sheet.tables().at(0)) == std::vector<std::int64_t>{900, 12, 11, 10, 9, 8, 7, 6, 5, 4});
  for (int ticks = 1; ticks <= 1000; ++ticks)
    sheet.enter({{.time_limit_ticks = ticks}, 1, {.score = 5, .ticks = 60 * ticks_per_second}});
  CHECK(sheet.tables().size() == 1000);
  CHECK(sheet.tables().back().rules.time_limit_ticks == 1);
  CHECK(sheet.text().find("underwater") != std::string::npos);
}

}  // namespace interlace::test
