#include <algorithm>
#include <mutex>

#include "client/desktop/replays/replay_list.hpp"
#include "server/store/round_recorder.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {
namespace {

using Ranks = std::vector<std::pair<int, std::optional<int>>>;

/// An archive, and all that it has said.
class WatchedArchive {
 public:
  explicit WatchedArchive(const ArchiveConfig& config) {
    archive_.emplace(config, [this](const Error& warning) {
      const std::scoped_lock lock{mutex_};
      reasons_.push_back(warning.reason);
    });
    recorder_.emplace(*archive_, [this](int round, const HighScores& scores) {
      const std::scoped_lock lock{mutex_};
      ranks_.emplace_back(round, scores.rank);
    });
  }

  void begin(const Deed& deed = Act{0, Action::drop}, int tick = 30) {
    recorder_->record(ana_alone());
    recorder_->record(Step{tick, deed});
  }
  void end(std::int64_t score, bool finished = true) {
    recorder_->record(RoundEnded{{{.tick = 30}}, {finished, score, 0, {"Ana"}, {}, false}, 3});
  }
  void play(std::int64_t score, bool finished = true) {
    begin();
    end(score, finished);
  }
  void close() {
    recorder_.reset();
    archive_.reset();
  }

  Ranks ranks() {
    const std::scoped_lock lock{mutex_};
    return ranks_;
  }
  std::vector<std::string> reasons() {
    const std::scoped_lock lock{mutex_};
    return reasons_;
  }

 private:
  std::mutex mutex_;
  Ranks ranks_;
  std::vector<std::string> reasons_;
  std::optional<Archive> archive_;
  std::optional<RoundRecorder> recorder_;
};

}  // namespace

TEST_CASE("a flood of instant rounds leaves few replays, and a real round still gets its own") {
  const TempDir data;
  WatchedArchive archive{{data.path()}};
  for (int round = 0; round < 1000; ++round) archive.play(0, false);
  archive.begin(Act{0, Action::drop}, ticks_per_second);
  archive.end(700);
  archive.close();
  CHECK(files_in(data / "replays").size() < 500);
  CHECK(!load_scores(data.path()).tables.at(0).entries.at(0).replay.empty());
}

TEST_CASE("a flood of tables that took no time to make evicts no real one") {
  std::vector<ScoreTable> tables;
  enter_score(tables, {{}, 1, {.score = 100, .ticks = 600}});
  for (int gravity = 100; gravity < 1100; ++gravity)
    enter_score(tables, {{.gravity_ticks = gravity}, 1, {.score = 150}});
  REQUIRE(tables.size() == 1000);
  CHECK(tables.back().rules == Rules{});
  CHECK(tables.at(998).rules.gravity_ticks == 101);
}

TEST_CASE("the archive ranks rounds that are over, and points their scores at their replays") {
  const TempDir data;
  WatchedArchive archive{{data.path()}};
  archive.play(100);
  archive.play(900, false);
  archive.play(50);
  archive.play(0);
  archive.close();
  CHECK(archive.ranks() == Ranks{{1, 1}, {3, 2}, {4, std::nullopt}});
  const std::vector<ReplaySummary> list = list_replays(data.path());
  REQUIRE(list.size() == 4);
  CHECK(list[2].result == RoundResult{false, 900, 0, {"Ana"}, {}, false});
  const ScoreTable table = load_scores(data.path()).tables.at(0);
  CHECK(table.players == 3);
  REQUIRE(table.entries.size() == 2);
  CHECK(table.entries[0] ==
        ScoreEntry{list[3].date, {"Ana"}, 100, 0, 30, false, list[3].path.filename().string()});
}

TEST_CASE("rounds that nobody plays write nothing, and each that is over still gets its table") {
  const TempDir data;
  WatchedArchive archive{{data.path()}};
  for (int round = 0; round < 2000; ++round) {
    archive.begin(round % 3 == 0 ? Deed{Wait{}} : Deed{Join{"Bo", 1}});
    archive.end(0, round % 2 == 0);
  }
  archive.close();
  CHECK(archive.ranks().size() == 1000);
  CHECK(archive.reasons().empty());
  CHECK(files_in(data.path()).empty());
}

TEST_CASE("points that fell by themselves have their replay") {
  const TempDir data;
  WatchedArchive archive{{data.path()}};
  archive.begin(Join{"Bo", 1});
  archive.end(70);
  archive.close();
  const std::string name = load_scores(data.path()).tables.at(0).entries.at(0).replay;
  CHECK(read_file(data / "replays" / name).find(R"({"tick":30,"join":"Bo","seat":1})") != std::string::npos);
}

TEST_CASE("while another program has the lock, rounds are ranked and recorded, and their scores wait") {
  const TempDir data;
  auto lock = FileLock::try_take(data.path());
  WatchedArchive archive{{data.path()}};
  archive.play(100);
  REQUIRE(eventually([&] { return archive.ranks().size() == 1; }));
  archive.play(50);
  archive.begin();
  REQUIRE(eventually([&] { return archive.ranks().size() == 2 && files_in(data / "replays").size() == 3; }));
  CHECK(archive.ranks() == Ranks{{1, 1}, {2, 2}});
  CHECK_FALSE(exists(data / "scores.jsonl"));

  SECTION("until it lets go") {
    lock.reset();
    REQUIRE(eventually([&] { return exists(data / "scores.jsonl"); }));
    archive.close();
    CHECK(load_scores(data.path()).tables.at(0).entries.size() == 2);
    CHECK(archive.ranks().size() == 2);
  }
  SECTION("or are named as lost on the way out") {
    archive.close();
    CHECK(std::ranges::count(archive.reasons(), "score_lost") == 2);
  }
}

TEST_CASE("a score that the disk refused is saved on the way out") {
  const TempDir folder;
  const auto obstacle = folder.write("data", "");
  WatchedArchive archive{{obstacle}};
  archive.play(100);
  REQUIRE(eventually([&] { return archive.ranks().size() == 1; }));
  remove(obstacle);
  archive.close();
  CHECK(archive.reasons() == std::vector<std::string>{"not_recorded"});
  CHECK(load_scores(obstacle).tables.at(0).entries.at(0).score == 100);
}

TEST_CASE("a lower limit makes room before any round is written, and old drafts go too") {
  const TempDir data;
  write_replay(data, 1, std::string(600'000, ' '));
  const auto newer = write_replay(data, 2, std::string(600'000, ' '));
  data.write("scores.jsonl-77.new", "{\"form");
  WatchedArchive{{data.path(), 1}}.close();
  CHECK(files_in(data.path()) == std::vector{data / "replays"});
  CHECK(files_in(data / "replays") == std::vector{newer});
}

}  // namespace interlace::test
