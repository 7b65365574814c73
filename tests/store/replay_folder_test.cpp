#include <fmt/core.h>

#include "proto/files/recording.hpp"
#include "server/store/archive.hpp"
#include "server/store/replay_list.hpp"
#include "server/store/score_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

using Paths = std::vector<std::filesystem::path>;

constexpr std::uintmax_t one_replay = 4096;

Setup ana_alone() {
  return {{}, 1, {{0, "Ana"}}, {}};
}

/// The `number`-th recording of one second, as the program would have written it.
std::filesystem::path write_replay(const TempDir& data, int number, const std::string& steps = "") {
  const std::string name =
      fmt::format("2026-01-31T20-15-00Z{}.jsonl", number > 1 ? std::to_string(-number) : "");
  return data.write("replays/" + name, encode_header(ana_alone(), "2026-01-31T20:15:00Z", name) + steps);
}

Paths sorted_paths(Paths paths) {
  std::ranges::sort(paths);
  return paths;
}

void archive_round(Archive& archive, std::int64_t score, Phase end = Phase::over) {
  View view = Game{ana_alone()}.view();
  view.phase = end;
  view.tick = 30;
  view.score = score;
  archive.record(ana_alone());
  archive.record(Step{30, Wait{}});
  archive.record(RoundEnded{view, result_of(view, false)});
}

}  // namespace

TEST_CASE("the list of replays is newest first, with each one's result or problem") {
  const TempDir data;
  CHECK(list_replays(data.path()).empty());
  const RoundResult result{true, 300, 1, {"Ana"}, {}, false};
  const auto finished = write_replay(data, 9, std::string(40'000, ' ') + "\n" + encode_result(700, result));
  const auto cut = write_replay(data, 10, "{\"tick\":30}\n{\"tick\":6");
  const auto foreign = data.write("replays/mine.jsonl", encode_header(ana_alone(), "2001-02-03T04:05:06Z"));
  const auto broken = data.write("replays/2010-01-01T00-00-00Z.jsonl", "{]");
  data.write("replays/notes.txt", "not a recording");
  data.write("replays/folder.jsonl/file", "");

  const std::vector<ReplaySummary> list = list_replays(data.path());
  REQUIRE(list.size() == 4);
  CHECK(Paths{list[0].path, list[1].path, list[2].path, list[3].path} ==
        Paths{cut, finished, broken, foreign});
  CHECK(list[0].ticks == 30);
  CHECK_FALSE(list[0].result);
  CHECK(list[1].date == "2026-01-31T20:15:00Z");
  CHECK(list[1].players == std::vector<std::string>{"Ana"});
  CHECK(list[1].ticks == 700);
  CHECK(list[1].result == result);
  CHECK_THAT(list[2].problem.value_or(""),
             Catch::Matchers::StartsWith("2010-01-01T00-00-00Z.jsonl:1: bad JSON"));
  CHECK_FALSE(list[3].problem);
}

TEST_CASE("the oldest replays go first") {
  const TempDir data;
  Paths replays;
  for (int number = 1; number <= 11; ++number) replays.push_back(write_replay(data, number));
  ReplayLimit{data.path(), 0}.make_room_after(replays.back());
  CHECK(files_in(data / "replays").size() == 11);
  ReplayLimit{data.path(), 3 * one_replay}.make_room_after(replays.back());
  CHECK(files_in(data / "replays") == sorted_paths({replays[8], replays[9], replays[10]}));
}

TEST_CASE("the limit spares high scores, files being written, and files of anyone else") {
  const TempDir data;
  const auto scored = write_replay(data, 1);
  save_score(data.path(), {}, 1, {.replay = scored.filename().string()});
  const auto scored_once = write_replay(data, 2);
  data.write("scores.jsonl.broken", R"(}{ "replay":"2026-01-31T20-15-00Z-2.jsonl","repl)");
  const auto being_written = write_replay(data, 3);
  const auto claim = FileLock::try_take(being_written);
  const auto doomed = write_replay(data, 4);
  const auto renamed = data.write("replays/best.jsonl", read_file(doomed));
  const auto lookalike = data.write("replays/2020-01-01T00-00-00Z.jsonl", read_file(doomed));
  const auto link = data / "replays/2026-01-31T20-15-00Z-5.jsonl";
  rename(write_replay(data, 5), data / "elsewhere");
#ifdef _WIN32
  // A link takes a privilege there, so one more file of someone else's stands in.
  data.write(link, "");
#else
  create_symlink(data / "elsewhere", link);
#endif
  const auto latest = write_replay(data, 6);

  ReplayLimit{data.path(), 1}.make_room_after(latest);
  CHECK(files_in(data / "replays") ==
        sorted_paths({scored, scored_once, being_written, renamed, lookalike, link, latest}));
}

TEST_CASE("a thousand quick rounds stay within the limit, with few looks at the whole folder") {
  const TempDir data;
  ReplayLimit limit{data.path(), 320 * one_replay};
  for (int number = 1; number <= 1000; ++number) limit.make_room_after(write_replay(data, number));
  CHECK(files_in(data / "replays").size() == 320);
  CHECK(limit.surveys() <= 50);
}

TEST_CASE("the archive ranks rounds that are over, and points their scores at their replays") {
  const TempDir data;
  std::vector<std::pair<int, std::optional<int>>> ranks;
  {
    Archive archive{{data.path()}, {.ranked = [&](int round, const HighScores& scores) {
                      ranks.emplace_back(round, scores.rank);
                    }}};
    archive_round(archive, 100);
    archive_round(archive, 900, Phase::playing);
    archive_round(archive, 50);
  }
  CHECK(ranks == decltype(ranks){{1, 1}, {3, 2}});
  const std::vector<ReplaySummary> list = list_replays(data.path());
  REQUIRE(list.size() == 3);
  CHECK(list[1].result == RoundResult{false, 900, 0, {"Ana"}, {}, false});
  CHECK(load_scores(data.path()).tables.at(0).entries.at(0) ==
        ScoreEntry{list[2].date, {"Ana"}, 100, 0, 30, false, list[2].path.filename().string()});
}

TEST_CASE("a round's table is that of the most players who were in it at once") {
  const TempDir data;
  {
    Archive archive{{data.path()}, {}};
    archive.record(ana_alone());
    for (const Deed& deed : {Deed{Join{"Bo", 1}}, Deed{Leave{1}}, Deed{Join{"Cy", 1}}, Deed{Leave{1}}}) {
      archive.record(Step{1, deed});
    }
    archive.record(RoundEnded{{.phase = Phase::over}, {.finished = true, .bots = true}});
  }
  const ScoreTable table = load_scores(data.path()).tables.at(0);
  CHECK(table.players == 2);
  CHECK(table.entries.at(0).bots);
}

}  // namespace interlace::test
