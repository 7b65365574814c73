#include "client/screens/screens.hpp"
#include "proto/files/recording.hpp"
#include "proto/wire/view_write.hpp"
#include "tests/client/proof.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {
namespace {

const Highlight anas_steal{Feat::steal, 60, 0, "Ana", "Bo", 0, {0, 10}};

std::string header_of_recap() {
  return encode_header({{}, 1, {{0, "Ana"}, {1, "Bo"}}}, "2026-01-31T20:15:00Z");
}

std::string end_of_recap() {
  return encode_step({5, Act{0, Action::drop}}) + encode_result(600, {.finished = true, .names = {"Ana"}});
}

/// Answers the window's latest question.
void answer_fetch(Rig& rig, std::optional<std::string> text, std::optional<int> next = std::nullopt) {
  const Fetch asked = rig.script.all<Fetch>().back();
  rig.hear(Part{asked.round, asked.item, asked.from, std::move(text), next});
}

void reach_recap(Rig& rig, const Highlight& play = anas_steal) {
  rig.join(crowd_in(Phase::over, 2), keyboard_players(1, {}), {0});
  rig.wait(7s);
  rig.hear(Recap{"first", true, play, 3});
  REQUIRE(rig.script.all<Fetch>() == std::vector<Fetch>{{"first", Keepsake::play, 0}});
}

}  // namespace

TEST_CASE("the results show the play of the round, and a replay gives way to the next round") {
  Rig rig;
  reach_recap(rig);
  CHECK_FALSE(rig.shows("Play of the round"));
  answer_fetch(rig, encode_snapshot(crowd(2), {}));
  CHECK(rig.shows("Ana stole from Bo"));
  answer_fetch(rig, header_of_recap(), 1);
  CHECK(rig.shows("Fetching the replay: 33%"));
  answer_fetch(rig, end_of_recap());
  // As after a broken connection.
  rig.hear(Recap{"first", true, anas_steal, 3});
  rig.wait(5s);
  rig.click("Watch the replay");
  CHECK(rig.comes_to_show("Save a clip"));
  rig.hear(crowd(2));
  CHECK_FALSE(rig.shows("Save a clip"));
  CHECK(rig.script.all<Fetch>().size() == 3);
}

TEST_CASE("a guest gets the recording though the next round has begun, and asks again if no answer comes") {
  Rig rig;
  reach_recap(rig);
  rig.hear(crowd(2));
  answer_fetch(rig, encode_snapshot(crowd(2), {}));
  answer_fetch(rig, header_of_recap(), 1);
  rig.script.sent.clear();
  rig.wait(6s);
  REQUIRE(rig.script.all<Fetch>() == std::vector<Fetch>{{"first", Keepsake::recording, 1}});
  answer_fetch(rig, end_of_recap());
  REQUIRE(eventually([&] { return !rig.machine().replays().empty(); }));
  CHECK(rig.machine().replays().at(0).players == std::vector<std::string>{"Ana", "Bo"});
}

TEST_CASE("a bad play or a recording that is gone leaves plain results, and a bad recording is reported") {
  Rig rig;
  reach_recap(rig);
  answer_fetch(rig, GENERATE("nonsense\n", "{\"type\":\"update\",\"tick\":1}\n", ""));
  CHECK_FALSE(rig.shows("Play of the round"));
  SECTION("gone") {
    answer_fetch(rig, std::nullopt);
  }
  SECTION("going round in circles") {
    answer_fetch(rig, header_of_recap(), 0);
  }
  SECTION("no recording") {
    answer_fetch(rig, "nonsense\n");
    CHECK(rig.comes_to_show("The replay could not be kept"));
  }
  rig.wait(1min);
  CHECK_FALSE(rig.shows("Fetching"));
  CHECK(rig.script.all<Fetch>().size() == 2);
  CHECK(rig.machine().replays().empty());
}

TEST_CASE("the texts of the play of the round and of a replay's highlights fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  reach_recap(proof.rig, {Feat::delivery, 60, 0, "Player 10", "", 2, {0, 10}});
  answer_fetch(proof.rig, encode_snapshot(crowd(2), {}));
  proof.read(proof.tr("Play of the round"));
  answer_fetch(proof.rig, header_of_recap() + end_of_recap());
  proof.read(proof.tr("Watch the replay"));
  proof.rig.app().open(
      replay_screen(proof.rig.app(), std::filesystem::path{INTERLACE_SOURCE_DIR "/examples/chain.jsonl"}));
  REQUIRE(proof.rig.comes_to_show(proof.tr("Highlights")));
  proof.rig.tap({"RBracket"});
  proof.read(proof.tr("Save a clip"));
}

}  // namespace interlace::test
