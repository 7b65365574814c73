#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {

TEST_CASE("a joiner plays at once while there are four columns for each seat") {
  PretendServer server{{.rules = {.width = 12}}};
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  Guest& pair = server.join({"Bo", "Cy"});
  server.join({"Di"});
  CHECK(ana.view().in_round() == SeatSet{0, 1, 2});
  CHECK(ana.seat(3).state == SeatState::benched);

  SECTION("and leaves the bench when there is room") {
    pair.send(Stand{1});
    CHECK(ana.view().in_round() == SeatSet{0, 2, 3});
    CHECK(replayed(server.recording()) == round_text(ana.view()));
  }
  SECTION("or in the next round") {
    ana.send(Reset{});
    ana.send(Start{});
    CHECK(ana.view().in_round().size() == 4);
  }
}

TEST_CASE("a benched seat joins before the leave that makes room, so the round goes on") {
  PretendServer server{{.rules = {.width = 7}}};
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  const Guest& bo = server.join({"Bo"});
  ana.send(Bye{});
  CHECK(bo.view().phase == Phase::playing);
  CHECK(bo.seat(1).state == SeatState::falling);
  CHECK(server.recording().find("\"join\"") < server.recording().find("\"leave\""));
}

TEST_CASE("a benched seat that is away is passed over until it is back") {
  PretendServer server{{.rules = {.width = 8}}};
  Guest& pair = server.join({"Ana", "Bo"});
  pair.send(Start{});
  Guest& cy = server.join({"Cy"});
  cy.break_off();
  pair.send(Stand{1});
  CHECK(pair.seat(2).state == SeatState::benched);
  CHECK(pair.seat(2).away);
  CHECK(server.resume(cy).view().in_round() == SeatSet{0, 2});
}

TEST_CASE("in the lobby a broken connection's seats leave at once") {
  PretendServer server;
  const Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  bo.break_off();
  CHECK(ana.lines().back() == R"({"type":"update","tick":0,"gone":[1]})");
  CHECK(server.resume(bo).take_errors() == "bad_resume!");
}

TEST_CASE("in a round a broken connection's seats are away for the grace period") {
  PretendServer server{{.password = "secret", .rules = slow_rules(), .grace = 5s}};
  Guest& ana = server.greet({.players = {"Ana"}, .password = "secret"});
  Guest& bo = server.greet({.players = {"Bo", "Cy"}, .password = "secret"});
  ana.send(Start{});
  bo.send(Play{1, Action::drop, 9});
  bo.break_off();
  CHECK(ana.seat(1).away);
  CHECK(!ana.seat(1).idle);
  CHECK(ana.seat(2).state == SeatState::waiting);

  SECTION("and come back with the token alone") {
    server.pass(4900ms);
    const Guest& back = server.greet({.players = {"Other"}, .resume = bo.welcome().resume});
    CHECK(back.welcome() == bo.welcome());
    CHECK(back.seat(1).state == SeatState::falling);
    CHECK(!back.seat(1).away);
    CHECK(back.seat(1).ack == 0);
    CHECK(back.seat(1).serial == 3);
    CHECK(replayed(server.recording()) == round_text(back.view()));
    server.pass(10s);
    CHECK(ana.view().seats.size() == 3);
  }
  SECTION("and then leave, even during a pause") {
    ana.send(Pause{});
    server.pass(5300ms);
    CHECK(ana.view().seats.size() == 1);
    CHECK(server.resume(bo).take_errors() == "bad_resume!");
  }
  SECTION("or until a reset") {
    ana.send(Reset{});
    CHECK(ana.view().seats.size() == 1);
    CHECK(server.resume(bo).take_errors() == "bad_resume!");
  }
}

TEST_CASE("a resume replaces a connection that still looks alive") {
  PretendServer server;
  Guest& old = server.join({"Ana"});
  if (GENERATE(false, true)) old.send(Start{});
  const View before = server.view();
  const Guest& fresh = server.resume(old);
  CHECK(old.take_errors() == "replaced!");
  old.break_off();
  CHECK(fresh.view().seats == before.seats);
  CHECK(fresh.is_host());
}

TEST_CASE("a seat whose piece locks untouched is away until it acts") {
  Rules rules{.height = 10, .gravity_ticks = 6, .lock_delay_ticks = 0};
  rules.revive = GENERATE(true, false);
  PretendServer server{{.rules = rules}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  ana.play(Action::left);
  server.pass(1s);
  REQUIRE(ana.seat(1).serial == 2);
  CHECK(!ana.seat(0).away);
  REQUIRE(ana.seat(1).away == rules.revive);
  CHECK(ana.seat(1).idle == rules.revive);
  if (!rules.revive) return;

  SECTION("and that action, whatever its serial, does nothing else") {
    const Board board = ana.view().board;
    bo.send(Play{1, Action::drop, 1, GENERATE(2, 99)});
    CHECK(!ana.seat(1).away);
    CHECK(ana.seat(1).state == SeatState::falling);
    CHECK(ana.view().board == board);
  }
  SECTION("or until no other seat is in play") {
    ana.break_off();
    CHECK(!bo.seat(1).away);
  }
  SECTION("but the last in play stays") {
    server.pass(1s);
    REQUIRE(ana.seat(0).serial > 2);
    CHECK(!ana.seat(0).away);
  }
}

TEST_CASE("while the round is over the result stands") {
  PretendServer server{{.rules = {.time_limit_ticks = 30}}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  Guest& cy = server.join({"Cy"});
  ana.send(Start{});
  bo.play(Action::drop);
  server.pass(1s);
  const std::string result = round_text(ana.view());
  bo.send(Bye{});
  cy.break_off();
  server.join({"Di"});
  server.pass(2min);
  CHECK(round_text(ana.view()) == result);
  CHECK(ana.seat(1).away);
  CHECK(ana.seat(2).away);
  CHECK(ana.seat(3).state == SeatState::benched);
  ana.send(Reset{});
  CHECK(ana.view().in_round() == SeatSet{0, 3});
}

TEST_CASE("the clock waits for a person, and the lobby returns when the last has left") {
  PretendServer server{{.bots = 1}};
  Guest& ana = server.join({"Ana"});
  const Guest& watcher = server.join({});
  ana.send(Start{});
  ana.break_off();
  const int tick = server.view().tick;
  server.pass(30s);
  CHECK(server.view().tick == tick);

  SECTION("who is back") {
    Guest& back = server.resume(ana);
    server.pass(1s);
    CHECK(server.view().tick == tick + 60);
    back.send(Bye{});
  }
  SECTION("who never comes") {
    server.pass(31s);
  }
  CHECK(watcher.view().phase == Phase::lobby);
  CHECK(watcher.view().seats.size() == 1);
}

TEST_CASE("a round that began with bots alone needs nobody") {
  PretendServer server{{.admin_password = "master", .bots = 2}};
  Guest& admin = server.greet({.admin = "master"});
  admin.send(Start{});
  admin.send(Bye{});
  server.pass(1s);
  CHECK(server.view().tick == 60);
}

}  // namespace interlace::test
