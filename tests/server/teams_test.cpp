#include "proto/wire/client_codec.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {
namespace {

using Teams = std::vector<std::optional<Team>>;

std::vector<std::optional<Team>> teams_in(const View& view) {
  std::vector<std::optional<Team>> teams;
  teams.reserve(view.seats.size());
  for (const SeatView& seat : view.seats) teams.push_back(seat.team);
  return teams;
}

}  // namespace

TEST_CASE("players choose sides or are dealt, and the round has the teams that the lobby showed") {
  PretendServer server{{.rules = rules_of(Preset::tug)}};
  Guest& ana = server.join({"Ana", "Bo"});
  Guest& cy = server.join({"Cy"});
  ana.send(AddBot{});
  CHECK(teams_in(cy.view()) == Teams{0, 1, 0, 1});
  cy.send(SetTeam{1, 0});
  CHECK(cy.take_errors() == "not_allowed");
  ana.send(SetTeam{0, 1});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 0, 1});
  cy.send(SetTeam{2, 1});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 1, 0});
  ana.send(SetTeam{1, 1});
  ana.send(SetTeam{3, 1});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 1, 0});
  ana.send(Start{});
  CHECK(teams_in(cy.view()) == Teams{1, 1, 1, 0});
  CHECK(server.join({"Di"}).seat(4).team == 0);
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
  bo.play(Action::drop);
  CHECK(bo.seat(1).handicap == 3);
  CHECK(replayed(server.recording()) == round_text(bo.view()));
}

TEST_CASE("sides that nobody chose are evened out when people go, and dealt again on request") {
  PretendServer server{{.rules = rules_of(Preset::tug)}};
  Guest& sofa = server.join({"A", "B", "C", "D", "E", "F"});
  sofa.send(SetTeam{1, 0});
  REQUIRE(teams_in(sofa.view()) == Teams{0, 0, 0, 1, 0, 1});
  SECTION("someone goes") {
    sofa.send(Stand{5});
    CHECK(teams_in(sofa.view()) == Teams{0, 0, 0, 1, 1});
  }
  SECTION("the choice is undone") {
    sofa.send(SetTeam{1});
    CHECK(teams_in(sofa.view()) == Teams{0, 1, 0, 1, 0, 1});
  }
}

TEST_CASE("when someone leaves the lobby, the others keep their sides") {
  PretendServer server{{.rules = rules_of(Preset::tug)}};
  Guest& sofa = server.join({"A", "B", "C", "D", "E", "F"});
  sofa.send(Stand{0});
  CHECK(teams_in(sofa.view()) == Teams{1, 0, 1, 0, 1});
  sofa.send(Sit{});
  CHECK(teams_in(sofa.view()) == Teams{0, 1, 0, 1, 0, 1});
}

TEST_CASE("a round is dealt among those who are there when its clock starts") {
  const Rules rules = rules_of(GENERATE(Preset::tug, Preset::cargo, Preset::versus));
  PretendServer honest{{.rules = rules}};
  honest.join({"A", "B", "C", "T"}).send(Start{});

  PretendServer server{{.rules = rules, .countdown = GENERATE(0, 3)}};
  const Guest& others = server.join({"A", "B", "C"});
  Guest& troll = server.join({"T"});
  std::string lines;
  for (int i = 0; i < 7; ++i) lines += encode_client(Sit{});
  for (Seat seat = 4; seat < 11; ++seat) lines += encode_client(SetTeam{seat, 0});
  lines += encode_client(Start{});
  for (Seat seat = 4; seat < 11; ++seat) lines += encode_client(Stand{seat});
  troll.write(lines);
  server.pass(3100ms);
  troll.play(Action::drop);
  CHECK(teams_in(others.view()) == teams_in(honest.view()));
  CHECK(others.view().board.width() == honest.view().board.width());
  CHECK(std::get<Setup>(server.records().front()).players.size() == 4);
  CHECK(replayed(server.recording()) == round_text(server.view()));
}

TEST_CASE("who drops out of the countdown is not dealt in, and who comes during it is") {
  PretendServer server{{.rules = rules_of(Preset::tug)}, true};
  Guest& ana = server.join({"A", "B", "C"});
  Guest& phone = server.visit("D");
  server.join({"E"});
  ana.send(Start{});
  server.pass(1s);
  phone.break_off();
  server.pass(1s);
  CHECK(ana.view().countdown == 1);
  CHECK(ana.view().board.width() == 20);
  server.join({"F", "G"});
  server.pass(2s);
  CHECK(teams_in(ana.view()) == Teams{0, 1, 0, std::nullopt, 0, 1, 1});
  CHECK(ana.view().board.width() == 40);
  CHECK(server.visit("D").seat(3).state == SeatState::falling);
}

}  // namespace interlace::test
