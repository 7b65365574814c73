#include "server/store/replay_limit.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Catch::Matchers::EndsWith;

std::string with(std::string text, const std::string& old, const std::string& replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

}  // namespace

TEST_CASE("what cannot be used in the scores gets a warning, and a copy keeps it when they are saved") {
  const auto [right, wrong, warning] = GENERATE(table<std::string, std::string, std::string>(
      {{"\"height\"", "\"hieght\"", R"(:2: unknown setting "hieght"; did you mean "height"?)"},
       {"\"players\"", "\"player\"", R"(:2: unknown key "player"; did you mean "players"?)"},
       {"\"score\"", "\"scroe\"", R"(:2: unknown key "scroe"; did you mean "score"?)"},
       {"\"score\"", R"("note":"wow","score")", R"(:2: unknown key "note")"},
       {"\"bots\":false", "\"bots\":3", R"(:2: "bots" must be true or false, not 3)"}}));
  const TempDir data;
  const std::string text = with(sample_scores(), right, wrong);
  const auto file = data.write("scores.jsonl", text);
  CHECK_THAT(load_scores(data.path()).problem.value_or(""), EndsWith(warning));
  CHECK(files_in(data.path()) == std::vector{file});
  CHECK_THAT(save_score(data, {{}, 2, entry_with(5)}).problem.value_or(""), EndsWith(warning));
  CHECK(read_file(data / "scores.jsonl.broken") == text);
  const StoredScores scores = load_scores(data.path());
  CHECK(!scores.problem);
  CHECK(scores.tables.at(0).entries.back().score == 5);
}

TEST_CASE("a later version's scores are refused and left alone, and their replays are spared") {
  const TempDir data;
  const std::string newer = "{\"format\":3}\nbest: \"2026-01-31T20-15-00Z.jsonl\"";
  const auto file = data.write("scores.jsonl", newer);
  const SavedScores saved = save_score(data, {{}, 2, entry_with(1000)});
  CHECK_THAT(saved.problem.value_or(""),
             EndsWith("scores.jsonl:1: a newer Interlace wrote this file; this one reads up to format 2"));
  CHECK(saved.placings.at(0).unsaved);
  CHECK(load_scores(data.path()).tables.empty());
  CHECK(files_in(data.path()) == std::vector{file});
  CHECK(read_file(file) == newer);

  const auto best = write_replay(data, 1);
  write_replay(data, 2);
  ReplayLimit{data.path(), 1}.make_room();
  CHECK(files_in(data / "replays") == std::vector{best});
}

}  // namespace interlace::test
