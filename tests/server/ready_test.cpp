#include "proto/wire/client_codec.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

namespace {

struct ThreePhones {
  PretendServer server{cup_of(2)};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  Guest& cy = server.visit("Cy");

  Phase phase() { return server.view().phase; }
};

}  // namespace

TEST_CASE_METHOD(ThreePhones, "the server starts the round when all are ready, and bots need not be") {
  ana.send(AddBot{});
  ana.send(Ready{0});
  bo.send(Ready{1});
  CHECK(phase() == Phase::lobby);
  cy.send(Ready{2});
  CHECK(phase() == Phase::playing);
  CHECK(!ana.seat(0).ready);

  ana.send(End{});
  for (Guest* guest : {&ana, &bo, &cy}) guest->send(Ready{guest->welcome().seats.at(0)});
  server.pass(2s);
  CHECK(phase() == Phase::over);
  server.pass(1300ms);
  CHECK(phase() == Phase::playing);
  CHECK(ana.view().cup->played == 1);
}

TEST_CASE_METHOD(ThreePhones, "the host's absence starts no round") {
  bo.send(Ready{1});
  cy.send(Ready{2});
  GENERATE(false, true) ? ana.break_off() : ana.send(Bye{});
  server.pass(10min);
  CHECK(phase() == Phase::lobby);
  cy.send(Ready{2});
  CHECK(phase() == Phase::playing);
}

TEST_CASE_METHOD(ThreePhones, "a guest's reload is waited for, and keeps the ready mark") {
  cy.send(Ready{2});
  cy.break_off();
  ana.send(Ready{0});
  bo.send(Ready{1});
  server.pass(14s);
  CHECK(phase() == Phase::lobby);
  if (GENERATE(false, true)) {
    server.visit("Cy");
  } else {
    server.pass(1300ms);
  }
  CHECK(phase() == Phase::playing);
}

TEST_CASE("under host-only, guests cannot start a round by being ready") {
  PretendServer server{{.admin_password = "master", .host_only = true}};
  server.greet({.admin = "master"});
  server.join({"Bo"}).send(Ready{0});
  CHECK(server.view().phase == Phase::lobby);
}

TEST_CASE_METHOD(ThreePhones, "a guest cannot hurry the results away, or end the podium") {
  play_cup_round(ana);
  bo.write(encode_client(Reset{}) + encode_client(Start{}));
  server.pass(2s);
  CHECK(phase() == Phase::over);
  server.pass(1300ms);
  CHECK(phase() == Phase::lobby);

  play_cup_round(ana);
  CHECK(!bo.rights().contains(Right::reset));
  bo.send(Reset{});
  CHECK(bo.take_reason() == "podium_stands");
  SECTION("not even by standing in") {
    ana.break_off();
    bo.send(Reset{});
  }
  server.pass(30s);
  CHECK(bo.view().cup->is_over());
}

TEST_CASE_METHOD(ThreePhones, "each is told what would work now") {
  CHECK(ana.rights() == Rights{Right::start, Right::ready, Right::chat, Right::sit, Right::rename,
                               Right::configure, Right::moderate, Right::set_host});
  CHECK(bo.rights() == Rights{Right::start, Right::ready, Right::chat, Right::sit, Right::rename});
  ana.send(Mute{1});
  ana.send(Start{});
  server.pass(20ms);
  CHECK(ana.rights() ==
        Rights{Right::reset, Right::pause, Right::end, Right::chat, Right::moderate, Right::set_host});
  CHECK(bo.rights() == Rights{Right::pause});
  cy.send(Pause{});
  CHECK(bo.rights() == Rights{Right::resume});
  ana.send(Pause{});
  CHECK(bo.rights().empty());
}

}  // namespace interlace::test
