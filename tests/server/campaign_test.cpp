#include "common/bot/bot_players.hpp"
#include "proto/files/stage_file.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// The bot does the work, and the person's piece is kept out of its way.
void let_the_bot_win(PretendServer& server, Guest& host) {
  host.send(AddBot{Strength::hard});
  host.send(Start{});
  BotPlayers bots;
  while (server.view().haul->stars == 0) {
    for (const BotMove& move : bots.decide(server.view(), {1})) {
      if (move.action)
        server.hub().with_room(server.now(), [&](Room& room) { room.play_for_bot({1, *move.action}); });
    }
    server.pass(150ms);
    REQUIRE(server.view().phase == Phase::playing);
  }
  host.send(End{});
}

}  // namespace

TEST_CASE("a star opens the next stage, to which those who are ready go on") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  CHECK(ana.view().campaign->open == std::vector{0});
  CHECK(!ana.view().campaign->next);
  let_the_bot_win(server, ana);
  CHECK(server.stars() == StageStars{{"first", 1}});
  CHECK(ana.view().campaign->open == std::vector{0, 1});
  CHECK(ana.view().campaign->next == "pairs");
  ana.send(Ready{0});
  server.pass(4s);
  CHECK(ana.view().phase == Phase::playing);
  CHECK(ana.view().rules.stage->name == "pairs");
}

TEST_CASE("a stage of one's own earns no stars under a built-in name") {
  Stage copy = *built_in_stage("first");
  copy.gravity_ticks += 1;
  PretendServer server{{.rules = with_stage({}, SharedStage{copy})}};
  let_the_bot_win(server, server.visit("Ana"));
  CHECK(server.stars().size() == 1);
  CHECK(server.stars().contains(course_of(copy)));
}

TEST_CASE("earlier stars count, and the host can open every stage") {
  PretendServer server{{.stars = {{"wall", 2}}}};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  CHECK(bo.view().campaign->open == std::vector{0, 3, 4});
  bo.send(SetStagesOpen{});
  CHECK(bo.take_reason() == "not_host");
  ana.send(SetStagesOpen{});
  CHECK(bo.view().campaign->open.size() == built_in_stages().size());
}

TEST_CASE("a co-operative round gives the whole crew the same cup points") {
  PretendServer server{{.cup_rounds = 2}};
  Guest& ana = server.visit("Ana");
  let_the_bot_win(server, ana);
  REQUIRE(ana.seat(1).score > ana.seat(0).score);
  CHECK(standings_of(ana.view()) == "Ana 3, Bot 2 3");
}

}  // namespace interlace::test
