#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {
namespace {

Guest& join_as_new(PretendServer& server, Strings names) {
  return server.greet({.players = std::move(names), .features = all_features()});
}

std::vector<std::optional<Team>> teams_in(const View& view) {
  std::vector<std::optional<Team>> teams;
  teams.reserve(view.seats.size());
  for (const SeatView& seat : view.seats) teams.push_back(seat.team);
  return teams;
}

}  // namespace

TEST_CASE("welcome lists the features, and hello may list unknown ones") {
  PretendServer server{{.rules = rules_of(Preset::cargo)}};
  Guest& ana = server.connect();
  ana.say(R"({"type":"hello","protocol":1,"players":["Ana"],"features":["crates","holograms"]})");
  CHECK(ana.welcome().features == all_features());
  ana.send(Start{});
  CHECK(ana.seat(0).state == SeatState::falling);
  CHECK(ana.heard<Chat>().empty());
}

TEST_CASE("a connection that lacks a feature of the round is benched, and told once to upgrade") {
  PretendServer server;
  Guest& ana = join_as_new(server, {"Ana"});
  Guest& old = server.join({"Old"});
  ana.send(Configure{{GENERATE(Preset::cargo, Preset::tug)}});
  CHECK(old.seat(1).state == SeatState::benched);
  ana.send(Start{});
  const Guest& late = server.join({"Late"});
  server.pass(1s);
  CHECK(ana.view().in_round() == SeatSet{0});
  for (const Guest* guest : {static_cast<const Guest*>(&old), &late}) {
    REQUIRE(guest->heard<Chat>().size() == 1);
    CHECK(guest->heard<Chat>().at(0).reason == "upgrade");
  }
  CHECK(ana.heard<Chat>().empty());

  SECTION("and plays the next that needs none") {
    ana.send(Reset{});
    ana.send(Configure{{Preset::versus}});
    ana.send(Start{});
    CHECK(ana.view().in_round() == SeatSet{0, 1, 2});
  }
  SECTION("and plays on coming back upgraded") {
    server.greet({.resume = old.welcome().resume, .features = all_features()});
    CHECK(ana.view().in_round() == SeatSet{0, 1});
  }
}

TEST_CASE("leaving a round by dropping a feature gives no new seat in it") {
  PretendServer server{{.rules = rules_of(Preset::tug)}};
  Guest& ana = join_as_new(server, {"Ana", "Bo"});
  Guest& cy = join_as_new(server, {"Cy"});
  ana.send(Start{});
  server.resume(cy);
  server.greet({.resume = cy.welcome().resume, .features = all_features()});
  CHECK(ana.seat(2).state == SeatState::benched);
}

TEST_CASE("no round starts that nobody can play") {
  PretendServer server{{.rules = rules_of(Preset::cargo)}};
  Guest& old = server.join({"Old"});
  old.send(Start{});
  CHECK(old.view().phase == Phase::lobby);
}

TEST_CASE("players choose sides or are dealt, and the round has the teams that the lobby showed") {
  using Teams = std::vector<std::optional<Team>>;
  PretendServer server{{.rules = rules_of(Preset::tug)}};
  Guest& ana = join_as_new(server, {"Ana", "Bo"});
  Guest& cy = join_as_new(server, {"Cy"});
  ana.send(AddBot{});
  CHECK(teams_in(cy.view()) == Teams{0, 1, 0, 1});
  cy.send(SetTeam{1, 0});
  CHECK(cy.take_errors() == "not_allowed");
  ana.send(SetTeam{0, 1});
  ana.send(SetTeam{1, 1});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 0, 0});
  cy.send(SetTeam{2, 1});
  ana.send(SetTeam{3, 1});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 1, 0});
  ana.send(Start{});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 1, 0});
  CHECK(join_as_new(server, {"Di"}).seat(4).team == 0);
  CHECK(replayed(server.recording()) == round_text(cy.view()));
}

TEST_CASE("the host gives a handicap, which is recorded") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  bo.send(SetHandicap{1, 3});
  ana.send(SetHandicap{9, 3});
  CHECK(bo.take_errors() + ' ' + ana.take_errors() == "not_allowed not_allowed");
  ana.send(SetHandicap{1, 3});
  CHECK(bo.seat(1).handicap == 3);
  ana.send(Start{});
  CHECK(bo.seat(1).handicap == 3);
  CHECK(replayed(server.recording()) == round_text(bo.view()));
}

}  // namespace interlace::test
