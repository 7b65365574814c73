#include <sstream>
#include <thread>

#include "common/system/file_lock.hpp"
#include "proto/files/score_tables.hpp"
#include "tests/migrations/samples.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void write_scores_1(const TempDir& data) {
  data.write("scores.jsonl", sample_text("scores-1.jsonl"));
  data.write("scores.jsonl.extra", sample_text("scores-1.jsonl.extra"));
}

/// What both samples of format 1 hold.
std::vector<ScoreTable> sample_tables() {
  std::istringstream in{sample_text("scores-2.jsonl")};
  return read_scores(in).tables;
}

void check_moved(const TempDir& data) {
  CHECK(files_in(data.path()) == std::vector{data / "scores.jsonl"});
  CHECK(read_file(data / "scores.jsonl") == encode_scores(sample_tables()));
}

}  // namespace

TEST_CASE("scores of format 2 open whole") {
  const std::vector<ScoreTable> tables = sample_tables();
  REQUIRE(tables.size() == 4);
  const auto tug = std::ranges::find(tables, Mode::tug, [](const ScoreTable& it) { return it.rules.mode; });
  REQUIRE(tug != tables.end());
  CHECK(tug->rules.shove_ticks == 6);
  CHECK(tug->rules.time_limit_ticks == 2400);
  CHECK(tug->players == 4);
  CHECK(
      tables.back().entries.at(0) ==
      ScoreEntry{"2026-01-31T20:15:00Z", {"Ana", "波"}, 4200, 12, 9000, false, "2026-01-31T20-15-00Z.jsonl"});
}

TEST_CASE("both files of scores move into one, from wherever a kill has stopped that") {
  const TempDir data;
  write_scores_1(data);
  SECTION("not begun") {}
  SECTION("with half a draft") {
    data.write("scores.jsonl-7.new", "{\"form");
  }
  SECTION("before the second file was removed") {
    data.write("scores.jsonl", sample_text("scores-2.jsonl"));
  }
  const StoredScores scores = load_scores(data.path());
  CHECK(!scores.problem);
  CHECK(scores.tables == sample_tables());
  check_moved(data);

  const auto written = last_write_time(data / "scores.jsonl") - 1h;
  last_write_time(data / "scores.jsonl", written);
  CHECK(load_scores(data.path()).tables == sample_tables());
  CHECK(last_write_time(data / "scores.jsonl") == written);
}

TEST_CASE("the second file of scores moves by itself, and equal entries stay two") {
  const TempDir data;
  const std::string entry =
      R"({"date":"2026","names":["A"],"score":5,"lines":1,"ticks":9,"bots":false,"replay":""})";
  const std::string extra =
      fmt::format(R"({{"format":1}} {{"rules":{{}},"players":1,"entries":[{0},{0}]}})", entry);
  for (int tries = 0; tries < 2; ++tries) {
    data.write("scores.jsonl.extra", extra);
    CHECK(load_scores(data.path()).tables.at(0).entries.size() == 2);
    CHECK(files_in(data.path()) == std::vector{data / "scores.jsonl"});
  }
}

TEST_CASE("programs that start together each see every score, and move them once") {
  const TempDir data;
  write_scores_1(data);
  std::array<StoredScores, 4> seen;
  std::vector<std::thread> programs;
  programs.reserve(seen.size());
  for (StoredScores& scores : seen) programs.emplace_back([&] { scores = load_scores(data.path()); });
  for (std::thread& program : programs) program.join();
  for (const StoredScores& scores : seen) CHECK(scores.tables == sample_tables());
  check_moved(data);
}

TEST_CASE("scores that cannot be moved now are shown, and move with the next save") {
  const TempDir data;
  write_scores_1(data);
  {
    const auto other_program = FileLock::try_take(data.path());
    CHECK(load_scores(data.path()).tables == sample_tables());
    CHECK(read_file(data / "scores.jsonl") == sample_text("scores-1.jsonl"));
  }
  CHECK(save_score(data, {rules_of(Preset::standard), 2, entry_with(1000)}).placings.at(0).table.rank == 2);
  CHECK(files_in(data.path()) == std::vector{data / "scores.jsonl"});
  CHECK(load_scores(data.path()).tables.size() == 4);
}

TEST_CASE("an old table of versus keeps its rules, and a table apart from today's") {
  const TempDir data;
  std::string old = sample_text("scores-1.jsonl");
  for (const std::string word : {"standard", "coop"}) old.replace(old.find(word), word.size(), "versus");
  data.write("scores.jsonl", old);
  const Rules as_it_was = load_scores(data.path()).tables.at(0).rules;
  CHECK(as_it_was.shove_ticks == 0);
  CHECK(save_score(data, {rules_of(Preset::versus), 2, entry_with(1000)}).placings.at(0).table.rank == 1);
  CHECK(save_score(data, {as_it_was, 2, entry_with(1000)}).placings.at(0).table.rank == 2);
}

TEST_CASE("a second file of scores that cannot all be read is kept") {
  const std::string extra =
      GENERATE("\xFF\xFE{", R"({"format":1} {"rules":{"wind":3},"players":1,"entries":[]})");
  const TempDir data;
  write_scores_1(data);
  data.write("scores.jsonl.extra", extra);
  const StoredScores scores = load_scores(data.path());
  CHECK(scores.tables.size() == 1);
  CHECK(scores.problem.value_or("").find("kept as scores.jsonl.extra.broken") != std::string::npos);
  CHECK(read_file(data / "scores.jsonl.extra.broken") == extra);
  CHECK(!load_scores(data.path()).problem);
}

TEST_CASE("nothing moves into or out of a later version's scores") {
  const std::string name = GENERATE("scores.jsonl", "scores.jsonl.extra");
  const TempDir data;
  write_scores_1(data);
  data.write(name, "{\"format\":3}\nanything");
  CHECK(load_scores(data.path()).problem.value_or("").find("a newer Interlace") != std::string::npos);
  save_score(data, {{}, 1, entry_with(5)});
  CHECK(read_file(data / name) == "{\"format\":3}\nanything");
  CHECK(files_in(data.path()).size() == 2);
}

}  // namespace interlace::test
