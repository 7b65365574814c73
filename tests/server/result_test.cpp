#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

namespace {

/// Each piece is a whole row, and so scores as it lands.
Rules quick_points(Mode mode) {
  return {.mode = mode,
          .width = 10,
          .section_width = 5,
          .pieces = ShapeSet{{shape_from("bar", {".....", ".....", "#####", ".....", "....."})}},
          .gravity_ticks = 3600};
}

}  // namespace

TEST_CASE("those whose leaving ends a round keep their names and points") {
  const Mode mode = GENERATE(Mode::coop, Mode::versus);
  PretendServer server{{.rules = quick_points(mode)}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  ana.play(Action::drop);
  REQUIRE(ana.seat(0).score == 150);
  ana.send(Bye{});
  server.pass(1s);
  SECTION("by saying goodbye") {
    bo.send(Bye{});
  }
  SECTION("by never coming back") {
    bo.break_off();
    server.pass(61s);
  }
  const Strings winners = mode == Mode::versus ? Strings{"Ana"} : Strings{};
  CHECK(server.ending().result == RoundResult{true, 150, 1, {"Ana", "Bo"}, winners, false});
}

TEST_CASE("one who left a round that others finished is not in its result") {
  PretendServer server{{.rules = quick_points(Mode::versus)}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  bo.play(Action::drop);
  bo.send(Bye{});
  server.pass(1s);
  ana.send(End{});
  CHECK(server.ending().result.names == Strings{"Ana"});
}

TEST_CASE("the host ends a round, and its results stand") {
  PretendServer server{{.rules = quick_points(Mode::coop)}};
  Guest& ana = server.join({"Ana", "Bo"});
  ana.send(End{});
  CHECK(ana.view().phase == Phase::lobby);
  ana.send(Start{});
  ana.play(Action::drop);
  ana.send(Pause{});
  ana.send(End{});
  CHECK(ana.view().phase == Phase::over);
  CHECK(!ana.view().paused);
  CHECK(ana.seat(0).tally->pieces == 1);
  CHECK(server.ending().result == RoundResult{true, 150, 1, {"Ana", "Bo"}, {}, false});
}

TEST_CASE("awards come with the results, for latecomers too, and go with them") {
  PretendServer server{{.rules = quick_points(Mode::coop)}};
  Guest& ana = server.join({"Ana", "Bo"});
  ana.send(Start{});
  ana.play(Action::drop);
  CHECK(ana.view().awards.empty());
  ana.send(End{});
  REQUIRE(ana.view().awards.size() == 4);
  CHECK(ana.view().awards.front() == Award{AwardKind::finisher, 0, 1, 1});
  CHECK(server.join({"Cy"}).view().awards == ana.view().awards);
  ana.send(Reset{});
  CHECK(ana.view().awards.empty());
}

TEST_CASE("a swap from the bench is not one player more") {
  PretendServer server{{.rules = {.width = 7}}};
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  Guest& bo = server.join({"Bo"});
  ana.send(Bye{});
  bo.send(End{});
  CHECK(server.ending().players == 1);
}

TEST_CASE("scores are sent even after a quick reset, but not to those who come later") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  ana.send(End{});
  ana.send(Reset{});
  server.hub().with_room(server.now(), [](Room& room) { room.show_scores({}); });
  CHECK(ana.heard<HighScores>().size() == 1);
  CHECK(server.join({}).heard<HighScores>().empty());
}

TEST_CASE("players get ready during the results, and several may start the next round at once") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  ana.send(End{});
  bo.send(Ready{1});
  CHECK(ana.seat(1).ready);
  CHECK(ana.view().phase == Phase::over);
  for (Guest* guest : {&bo, &ana}) {
    guest->send(Reset{.if_over = true});
    guest->send(Start{});
  }
  CHECK(ana.view().phase == Phase::playing);
  CHECK(server.ending().result.finished);
}

TEST_CASE("an error has a reason, and the arguments of its message") {
  PretendServer server{{.max_players = 1}};
  CHECK(server.join({"Ana", "Bo"}).heard<Error>().at(0) ==
        Error{"full",
              "This server has too few free seats: 2 wanted, 1 free.",
              true,
              "too_few_seats",
              {"2", "1"}});
}

}  // namespace interlace::test
