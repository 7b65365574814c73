#include "client/desktop/replays/guest_replay.hpp"

#include "client/desktop/replays/replay_list.hpp"
#include "proto/json/json_file.hpp"
#include "tests/store/rounds.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

std::string steps_of_guest(Action action = Action::drop) {
  return encode_step({5, Act{0, action}}) + encode_result(60, {.names = {"Ana"}});
}

std::string sent_round(const std::string& date = "2026-01-31T20:15:00Z", Action action = Action::drop) {
  return encode_header(ana_alone(), date, "../../chosen.jsonl") + steps_of_guest(action);
}

}  // namespace

TEST_CASE("a guest keeps a round once, under a name of its own choosing") {
  const TempDir data;
  CHECK(keep_guest_replay({data.path()}, sent_round()));
  CHECK_FALSE(keep_guest_replay({data.path()}, sent_round()));
  CHECK(keep_guest_replay({data.path()}, sent_round("2026-01-31T20:15:00Z", Action::left)));
  CHECK(files_in(data / "replays") == std::vector{data / "replays/2026-01-31T20-15-00Z-2.jsonl",
                                                  data / "replays/2026-01-31T20-15-00Z.jsonl"});
  const ReplaySummary summary = list_replays(data.path()).at(0);
  CHECK(summary.ticks == 60);
  CHECK(summary.result);
}

TEST_CASE("a guest that shares the host's folder adds nothing, even before the host's file is whole") {
  const TempDir data;
  write_replay(data, 1, encode_step({2, Wait{}}) + steps_of_guest().substr(0, GENERATE(10, 1000)));
  CHECK_FALSE(keep_guest_replay({data.path()}, sent_round()));
}

TEST_CASE("a date that cannot be is replaced by the guest's own") {
  const TempDir data;
  const std::string before = utc_date(std::time(nullptr));
  keep_guest_replay({data.path()}, sent_round(GENERATE("../../away", "9999-01-01T00:00:00Z", "")));
  const auto age = age_of_replay(files_in(data / "replays").at(0).filename().string());
  REQUIRE(age);
  CHECK(age->date >= before);
  CHECK(age->date <= utc_date(std::time(nullptr)));
}

TEST_CASE("what is no whole recording is not kept") {
  const TempDir data;
  const std::string header = encode_header(ana_alone());
  for (const std::string& text :
       {std::string{}, std::string{"<html>"}, header, sent_round().substr(0, sent_round().size() - 9),
        header + encode_step({1, Act{7, Action::left}}) + steps_of_guest()}) {
    CHECK_THROWS_AS(keep_guest_replay({data.path()}, text), FileError);
  }
  CHECK(files_in(data.path()).empty());
}

TEST_CASE("a guest's rounds are under the same limit as its own") {
  const TempDir data;
  const std::string long_round = std::string(999'000, '\n') + "{\"tick\":5000000}\n";
  const auto own = write_replay(data, 1, long_round);
  keep_guest_replay({data.path(), 1}, sent_round("2026-02-01T10:00:00Z"));
  CHECK_FALSE(exists(own));
  write_replay(data, 1);
  data.write("replays/2026-02-02T10-00-00Z.jsonl",
             encode_header(ana_alone(), {}, "2026-02-02T10-00-00Z.jsonl") + long_round);
  keep_guest_replay({data.path(), 1}, sent_round("2026-02-03T10:00:00Z"));
  CHECK(files_in(data / "replays") == std::vector{data / "replays/2026-02-03T10-00-00Z.jsonl"});
}

}  // namespace interlace::test
