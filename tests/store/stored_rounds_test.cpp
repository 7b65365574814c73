#include <algorithm>
#include <csignal>

#include "client/desktop/replays/guest_replay.hpp"
#include "client/desktop/replays/replay_list.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/timeline.hpp"
#include "proto/json/fields.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/wire/client_codec.hpp"
#include "server/store/score_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"

namespace interlace::test {
namespace {

/// Each piece fills a row, and the round is soon over.
RulesChange sure_points() {
  return Decoder{}.read<RulesChange>(parse_line(R"({"width": 5, "time_limit_ticks": 60, "pieces": [
      {"name": "bar", "rows": [".....", ".....", "#####", ".....", "....."]}]})"));
}

HighScores play_until_scores(TcpClient& client) {
  // One write, so that the round cannot run out between its start and the drop.
  std::string lines = encode_client(Reset{}) + encode_client(Configure{sure_points()}) +
                      encode_client(Start{}) + encode_client(Play{0, Action::drop});
  for (int turn = 0; turn < 60; ++turn) lines += encode_client(Play{0, Action::cw});
  client.write(lines);
  return client.await<HighScores>();
}

int warnings_in(const std::string& log) {
  int count = 0;
  for (auto at = log.find("Play goes on"); at != std::string::npos; at = log.find("Play goes on", at + 1))
    ++count;
  return count;
}

}  // namespace

TEST_CASE("everyone gets the high scores when a round is over, and so does whoever comes before the reset") {
  const ServerProcess server;
  TcpClient ana{server.port()};
  TcpClient spectator{server.port()};
  ana.join({"Ana"});
  spectator.join(Hello{});
  const HighScores scores = play_until_scores(ana);
  CHECK(ana.view().phase == Phase::over);
  CHECK(scores.rank == 1);
  CHECK(spectator.await<HighScores>() == scores);
  CHECK(load_scores(server.data_folder()).tables.at(0).entries == scores.entries);

  Timeline replay{replay_folder(server.data_folder()) / scores.entries.at(0).replay};
  replay.seek(replay.length());
  CHECK(replay.view().board == ana.view().board);

  TcpClient late{server.port()};
  late.join({"Bo"});
  CHECK(late.await<HighScores>() == scores);

  ana.send(Reset{});
  ana.sync();
  TcpClient later{server.port()};
  later.send(Hello{});
  later.send(Ping{"end"});
  for (std::string line; line.find("pong") == std::string::npos; line = later.next_line().value()) {
    CHECK(line.find("\"scores\"") == std::string::npos);
  }
}

TEST_CASE("a guest fetches the very round that the server keeps, and gets it though the server cannot") {
  const TempDir folder;
  const bool keeps = GENERATE(true, false);
  const ServerProcess server{{"--data-dir", keeps ? folder.path() : folder.write("file", "") / "below"}};
  TcpClient ana{server.port()};
  TcpClient guest{server.port()};
  ana.join({"Ana"});
  guest.join(Hello{.features = {Feature::recaps}});
  play_until_scores(ana);
  const auto recap = guest.await<Recap>();
  CHECK(recap.play.value().kind == Feat::clear);
  guest.send(Fetch{recap.round});
  CHECK(keep_guest_replay({folder.path()}, guest.await<Part>().text.value()) != keeps);
  CHECK(list_replays(folder.path()).size() == 1);
}

TEST_CASE("a full or unwritable disk costs one warning, and rounds go on with their scores") {
  const TempDir folder;
  // The size limit is above the log's, and below a recording's.
  const bool full = GENERATE(true, false);
  ServerProcess server{{"--data-dir", full ? folder.path() : folder.write("file", "") / "below"},
                       {},
                       full ? Words{"prlimit", "--fsize=2000"} : Words{}};
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  for (int round = 0; round < 3; ++round) {
    const HighScores scores = play_until_scores(ana);
    CHECK(scores.entries.at(scores.rank.value() - 1).names == Words{"Ana"});
  }
  server.signal(SIGTERM);
  CHECK(server.wait() == 0);
  CHECK(warnings_in(server.err()) == 1);
}

TEST_CASE("after a kill, the recording plays up to the last second") {
  ServerProcess server;
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  ana.send(Start{});
  ana.send(Play{0, Action::drop});
  const Board board = ana.sync().board;
  // Waiting for the disk, and not for the clock, keeps this true on a loaded machine.
  const auto recorded = [&] {
    const auto list = list_replays(server.data_folder());
    return list.empty() ? 0 : list[0].ticks;
  };
  REQUIRE(eventually([&] { return recorded() >= ticks_per_second; }));
  server.signal(SIGKILL);
  server.wait();

  const ReplaySummary summary = list_replays(server.data_folder()).at(0);
  CHECK_FALSE(summary.result);
  Timeline replay{summary.path};
  replay.seek(replay.length());
  CHECK(replay.view().board == board);
  // The time is written twice a second, which bounds what a kill can take.
  CHECK(read_file(summary.path).find("{\"tick\":30}\n{\"tick\":60}\n") != std::string::npos);
}

TEST_CASE("a server reports broken scores when it starts, and keeps to --replay-limit") {
  const TempDir data;
  data.write("scores.jsonl", "junk");
  const std::string name = "2020-01-01T00-00-00Z.jsonl";
  const auto old = data.write(
      "replays/" + name, encode_header({{}, 1, {{0, "Ana"}}, {}}, {}, name) + std::string(1'000'000, ' '));
  ServerProcess server{{"--data-dir", data.path(), "--replay-limit", "1"}};
  server.await_err("so their file is kept as scores.jsonl.broken");
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  play_until_scores(ana);
  CHECK(eventually([&] { return !exists(old); }));
  CHECK(files_in(data / "replays").size() == 1);
}

}  // namespace interlace::test
