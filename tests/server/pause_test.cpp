#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("a pause ends when its author leaves") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  bo.send(Pause{});
  REQUIRE(ana.view().paused_by == "Bo");
  CHECK(server.log().back() == R"("Bo" pauses)");
  SECTION("by standing up") {
    bo.send(Stand{1});
  }
  SECTION("by saying goodbye") {
    bo.send(Bye{});
  }
  SECTION("by a broken connection") {
    bo.break_off();
  }
  SECTION("by being kicked") {
    ana.send(Kick{1});
  }
  CHECK(ana.view().running());
}

TEST_CASE("one who plays alone finds the round still paused after a break") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  ana.send(Pause{});
  ana.break_off();
  CHECK(server.resume(ana).view().paused);
}

TEST_CASE("a guest has three pauses a round, however they come and go") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& troll = server.greet({}, "troll");
  ana.send(Start{});
  for (int i = 0; i < 4; ++i) {
    troll.say(R"({"type":"sit","name":""})"
              "\n"
              R"({"type":"pause","paused":true})"
              "\n"
              R"({"type":"stand","seat":1})");
    CHECK(troll.take_errors() == (i < 3 ? "" : "not_allowed"));
    CHECK(ana.view().running());
  }
  troll.send(Bye{});
  Guest& back = server.greet({.players = {"T"}}, "troll");
  CHECK(back.seat(1).pauses_left == 0);
  ana.send(Reset{});
  ana.send(Start{});
  CHECK(back.seat(1).pauses_left == 3);
}

TEST_CASE("the guests have ten pauses among them, and the host any number") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  int granted = 0;
  for (int i = 0; i < 12; ++i) {
    Guest& guest = server.join({""});
    guest.send(Pause{});
    granted += ana.view().paused ? 1 : 0;
    guest.send(Bye{});
    ana.send(Pause{true});
    CHECK(ana.view().paused);
    ana.send(Pause{false});
  }
  CHECK(granted == 10);
}

TEST_CASE("the host's word on a pause is final") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  if (GENERATE(false, true)) bo.send(Pause{});
  ana.send(Pause{});
  CHECK(bo.view().pause_locked);
  bo.send(Pause{false});
  CHECK(bo.take_errors() == "not_allowed");
  CHECK(bo.view().paused_by == "Ana");
  ana.send(Pause{false});
  bo.send(Pause{});
  CHECK(!bo.view().pause_locked);
  ana.send(Pause{false});
  CHECK(bo.view().running());
}

TEST_CASE("with the admin gone, no pause is for ever") {
  PretendServer server{{.admin_password = "master", .host_only = true}};
  Guest& admin = server.greet({.admin = "master"});
  Guest& bo = server.join({"Bo"});
  admin.send(Start{});
  admin.send(Pause{});
  admin.break_off();
  CHECK(bo.view().running());

  server.sleep(5s);
  REQUIRE(bo.view().paused);
  CHECK(!bo.view().pause_locked);
  bo.send(Pause{false});
  CHECK(bo.view().running());
  bo.send(Pause{true});
  CHECK(bo.take_errors() == "not_allowed");
}

TEST_CASE("the host's pause outlasts a reload") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  server.visit("Bo");
  Guest& cy = server.visit("Cy");
  ana.send(Start{});
  ana.send(Pause{});
  ana.break_off();
  server.pass(5min);
  cy.send(Pause{false});
  CHECK(cy.take_reason() == "pause_locked");
  const Guest& back = server.visit("Ana");
  CHECK(back.view().paused_by == "Ana");
  CHECK(back.view().pause_locked);
}

}  // namespace interlace::test
