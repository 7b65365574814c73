#include <algorithm>

#include "client/desktop/replays/replay_list.hpp"
#include "common/system/file_lock.hpp"
#include "server/store/replay_limit.hpp"
#include "server/store/replay_name.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

using Paths = std::vector<std::filesystem::path>;

constexpr std::uintmax_t one_replay = 4096;

Paths sorted_paths(Paths paths) {
  std::ranges::sort(paths);
  return paths;
}

void make_room_after(const std::filesystem::path& latest, const TempDir& data, std::uintmax_t bytes) {
  ReplayLimit limit{data.path(), bytes};
  limit.add(latest);
  limit.make_room();
}

}  // namespace

TEST_CASE("a replay with no date in its name or its header has its file's") {
  const TempDir data;
  constexpr std::time_t day = 86'400;
  const std::time_t before = std::time(nullptr);
  const auto file = data.write("replays/undated.jsonl", "{]");
  last_write_time(file, std::filesystem::file_time_type::clock::now() - std::chrono::seconds{day});
  const std::string date = list_replays(data.path()).at(0).date;
  CHECK(date >= utc_date(before - day - 1));
  CHECK(date <= utc_date(std::time(nullptr) - day + 1));
}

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
  make_room_after(replays.back(), data, 0);
  CHECK(files_in(data / "replays").size() == 11);
  make_room_after(replays.back(), data, 3 * one_replay);
  CHECK(files_in(data / "replays") == sorted_paths({replays[8], replays[9], replays[10]}));
}

TEST_CASE("a flood of actions pushes out no round that people played") {
  const TempDir data;
  const auto moves = [](int per_second, int seconds) {
    std::string steps;
    for (int i = 0; i < per_second * seconds; ++i)
      steps += encode_step({i * ticks_per_second / per_second, Act{0, Action::left}});
    return steps;
  };
  Paths kept{write_replay(data, 1), write_replay(data, 2, moves(12, 200))};
  const std::string flood = moves(GENERATE(30, 240), 120);
  kept.push_back(write_replay(data, 3, flood));
  save_score(data, {.entry = {.score = 5, .replay = kept.back().filename().string()}});
  write_replay(data, 4, flood);
  kept.push_back(write_replay(data, 5, flood));
  make_room_after(kept.back(), data, 30 * one_replay);
  CHECK(files_in(data / "replays") == sorted_paths(kept));

  // The same bytes over a longer time are a round like any other.
  kept.back() = write_replay(data, 6, moves(12, 100));
  make_room_after(kept.back(), data, 30 * one_replay);
  CHECK(files_in(data / "replays") == sorted_paths({kept[2], kept[3]}));
}

TEST_CASE("the limit spares high scores, files being written, and files of anyone else") {
  const TempDir data;
  const auto scored = write_replay(data, 1);
  save_score(data, {.entry = {.score = 5, .replay = scored.filename().string()}});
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

  make_room_after(latest, data, 1);
  CHECK(files_in(data / "replays") ==
        sorted_paths({scored, scored_once, being_written, renamed, lookalike, link, latest}));
}

TEST_CASE("a thousand quick rounds stay within the limit, with few looks at the whole folder") {
  const TempDir data;
  ReplayLimit limit{data.path(), 320 * one_replay};
  for (int number = 1; number <= 1000; ++number) {
    limit.add(write_replay(data, number));
    limit.make_room();
  }
  CHECK(files_in(data / "replays").size() == 320);
  CHECK(limit.surveys() <= 50);
}

}  // namespace interlace::test
