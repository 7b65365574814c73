#include <thread>

#include "proto/wire/server_codec.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

TEST_CASE("a table keeps the best ten, and an equal score goes below") {
  std::vector<ScoreTable> tables;
  for (int score = 1; score <= 10; ++score) CHECK(enter_score(tables, {{}, 1, entry_with(score)}).rank == 1);
  CHECK_FALSE(enter_score(tables, {{}, 1, entry_with(1)}).rank);
  const HighScores scores = enter_score(tables, {{}, 1, entry_with(9, "Bo")});
  CHECK(scores.rank == 3);
  REQUIRE(scores.entries.size() == 10);
  CHECK(scores.entries[2] == entry_with(9, "Bo"));
  CHECK(scores.entries.back().score == 2);
}

TEST_CASE("other rules or another number of players have another table") {
  std::vector<ScoreTable> tables;
  enter_score(tables, {{}, 1, entry_with(50)});
  CHECK(enter_score(tables, {{}, 2, entry_with(5)}).rank == 1);
  CHECK(enter_score(tables, {{.height = 20}, 1, entry_with(5)}).rank == 1);
  CHECK(enter_score(tables, {{}, 1, entry_with(5)}).rank == 2);
  REQUIRE(tables.size() == 3);
  CHECK(tables[0].entries.size() == 2);
}

TEST_CASE("a round with no points is shown its table, and enters none") {
  std::vector<ScoreTable> tables;
  enter_score(tables, {{}, 1, entry_with(50)});
  CHECK(enter_score(tables, {{}, 1, entry_with(0)}) == HighScores{{entry_with(50)}, std::nullopt});
  CHECK(enter_score(tables, {{}, 2, entry_with(0)}) == HighScores{});
  CHECK(tables == std::vector<ScoreTable>{{{}, 1, {entry_with(50)}}});
}

TEST_CASE("sprints are ranked by time, if they were finished") {
  const TempDir data;
  const auto rank_of = [&](std::int64_t score, int lines, int ticks) {
    const ScoreEntry entry{"2026-01-31T20:15:00Z", {"Ana"}, score, lines, ticks, false, ""};
    return save_score(data, {rules_of(Preset::sprint), 1, entry}).placings.at(0).table.rank;
  };
  CHECK_FALSE(rank_of(9000, 39, 100));
  for (int round = 1; round <= 10; ++round) CHECK(rank_of(1000 * round, 40, 1000 * round) == round);
  CHECK(rank_of(1, 42, 1500) == 2);
  CHECK(rank_of(99'999, 40, 1500) == 3);
  CHECK_FALSE(rank_of(9000, 39, 100));
  std::vector<int> times;
  const StoredScores stored = load_scores(data.path());
  for (const ScoreEntry& entry : stored.tables.at(0).entries) times.push_back(entry.ticks);
  CHECK(times == std::vector{1000, 1500, 1500, 2000, 3000, 4000, 5000, 6000, 7000, 8000});
}

TEST_CASE("a versus result is its winners' score") {
  View view;
  view.phase = Phase::over;
  view.score = 900;
  view.seats = {{.seat = 0, .name = "Ana", .score = 100},
                {.seat = 1, .name = "Bo", .score = 400},
                {.seat = 2, .name = "Cy", .score = 400},
                {.seat = 3, .name = "Di", .state = SeatState::benched}};
  CHECK(result_of(view, true) == RoundResult{true, 900, 0, {"Ana", "Bo", "Cy"}, {}, true});
  view.rules.mode = Mode::versus;
  CHECK(result_of(view, false) == RoundResult{true, 400, 0, {"Ana", "Bo", "Cy"}, {"Bo", "Cy"}, false});
  view.phase = Phase::playing;
  CHECK(result_of(view, false).winners.empty());
}

TEST_CASE("a client distrusts the scores that a server sends") {
  const HighScores honest{{entry_with(5, "波")}, 1};
  CHECK(std::get<HighScores>(*Mirror{}.decode(encode_server(honest))) == honest);

  const ScoreEntry wild{
      std::string(99, '9'), std::vector<std::string>(99, "\x1b[2J" + std::string(99, 'x')), 5, 1, 60, false,
      "../../secret.jsonl"};
  const auto tamed =
      std::get<HighScores>(*Mirror{}.decode(encode_server(HighScores{std::vector(12, wild), 12})));
  REQUIRE(tamed.entries.size() == 10);
  CHECK_FALSE(tamed.rank);
  CHECK(tamed.entries[0].date.size() == 32);
  CHECK(tamed.entries[0].names == std::vector<std::string>(64, "[2Jxxxxxxxxxxxxx"));
  CHECK(tamed.entries[0].replay.empty());
}

TEST_CASE("a folder that is missing has no scores, and no problem") {
  const TempDir data;
  CHECK(load_scores(data / "missing").tables.empty());
  CHECK_FALSE(load_scores(data / "missing").problem);
  CHECK(files_in(data.path()).empty());
}

TEST_CASE("beyond a thousand tables, the one that has waited longest for an entry goes") {
  std::vector<ScoreTable> tables;
  for (int ticks = 1; ticks <= 1001; ++ticks)
    enter_score(tables, {{.time_limit_ticks = ticks}, 1, {.score = 5, .ticks = 60 * ticks_per_second}});
  CHECK(tables.size() == 1000);
  CHECK(tables.back().rules.time_limit_ticks == 2);
}

TEST_CASE("a broken scores file is kept aside and reported once") {
  const std::string broken = GENERATE(std::string{}, std::string{"\xff junk"}, sample_scores().substr(0, 500),
                                      std::string{"{\"players\": 1}"});
  const TempDir data;
  data.write("scores.jsonl.broken", "an earlier one");
  data.write("scores.jsonl", broken);
  CHECK_THAT(load_scores(data.path()).problem.value_or(""),
             Catch::Matchers::StartsWith(
                 "Some high scores could not be read, so their file is kept as scores.jsonl-2.broken: "));
  CHECK_FALSE(save_score(data, {{}, 1, entry_with(5)}).problem);
  CHECK(load_scores(data.path()).tables.size() == 1);
  CHECK(exists(data / "scores.jsonl-2.broken"));
  CHECK(read_file(data / "scores.jsonl-2.broken") == broken);
  CHECK(read_file(data / "scores.jsonl.broken") == "an earlier one");
}

TEST_CASE("the draft that a kill leaves harms nothing, and goes with the next score") {
  const TempDir data;
  const auto file = data.write("scores.jsonl", sample_scores());
  data.write("scores.jsonl.new", "{\"form");
  CHECK(save_score(data, {{}, 2, entry_with(1000)}).placings.at(0).table.rank == 2);
  CHECK(files_in(data.path()) == std::vector{file});
}

TEST_CASE("writers that share a folder lose none of each other's scores, and a reader sees no half") {
  const TempDir data;
  std::vector<std::thread> writers;
  writers.reserve(3);
  for (int writer = 0; writer < 3; ++writer) {
    writers.emplace_back([&] {
      for (int players = 1; players <= 8; ++players) save_score(data, {{}, players, entry_with(1)});
    });
  }
  int problems = 0;
  for (int look = 0; look < 50; ++look) problems += load_scores(data.path()).problem ? 1 : 0;
  for (std::thread& writer : writers) writer.join();
  CHECK(problems == 0);
  const StoredScores scores = load_scores(data.path());
  CHECK(scores.tables.size() == 8);
  for (const ScoreTable& table : scores.tables) CHECK(table.entries.size() == 3);
}

}  // namespace interlace::test
