#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {

namespace {

/// Each piece is a whole section's row, and so scores as it lands.
RoomConfig cup_of(int rounds, int players = 4) {
  return {.rules = {.mode = Mode::versus,
                    .width = 5 * players,
                    .section_width = 5,
                    .pieces = ShapeSet{{shape_from("bar", {".....", ".....", "#####", ".....", "....."})}},
                    .gravity_ticks = 3600},
          .cup_rounds = rounds};
}

/// "Ana 3, Bo 1"
std::string standings_of(const View& view) {
  std::string text;
  for (const CupStanding& it : view.cup->standings)
    text += (text.empty() ? "" : ", ") + it.name + " " + std::to_string(it.points);
  return text;
}

/// Leaves the results on show. Each of the scorers drops a piece.
void play_cup_round(Guest& host, const std::vector<Guest*>& scorers = {}) {
  host.send(Reset{});
  host.send(Start{});
  for (Guest* scorer : scorers) scorer->play(Action::drop);
  host.send(End{});
}

struct CupOfFour {
  PretendServer server{cup_of(3)};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.greet({.players = {"Bo"}, .id = "bo's"});
  Guest& cy = server.join({"Cy"});
  Guest& di = server.join({"Di"});
};

}  // namespace

TEST_CASE_METHOD(CupOfFour, "places earn points until the cup is over, and then another begins") {
  CHECK(standings_of(ana.view()) == "Ana 0, Bo 0, Cy 0, Di 0");
  play_cup_round(ana, {&bo, &bo, &bo, &di, &di, &cy});
  CHECK(standings_of(cy.view()) == "Bo 5, Di 3, Cy 2, Ana 1");
  play_cup_round(ana, {&ana, &cy});
  CHECK(standings_of(cy.view()) == "Cy 6, Bo 6, Ana 5, Di 4");
  CHECK(cy.view().cup->standings[0] == CupStanding{"Cy", 6, 4, 2});
  CHECK_FALSE(cy.view().cup->is_over());
  play_cup_round(ana, {&di});
  CHECK(standings_of(cy.view()) == "Di 9, Cy 7, Bo 7, Ana 6");
  CHECK(cy.view().cup->is_over());
  CHECK_FALSE(server.saved_cup());

  ana.send(Reset{});
  CHECK(cy.view().cup->played == 0);
  CHECK(standings_of(cy.view()) == "Ana 0, Bo 0, Cy 0, Di 0");
}

TEST_CASE_METHOD(CupOfFour, "an abandoned round does not count for the cup") {
  ana.send(Start{});
  bo.play(Action::drop);
  ana.send(Reset{});
  CHECK(ana.view().cup->played == 0);
  CHECK(standings_of(ana.view()) == "Ana 0, Bo 0, Cy 0, Di 0");
}

TEST_CASE_METHOD(CupOfFour, "cup points follow the person, and not the seat") {
  play_cup_round(ana, {&bo});
  bo.send(Bye{});
  ana.send(Reset{});
  server.join({"Eve"});
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cy 1, Di 1, Eve 0");
  CHECK_FALSE(ana.view().cup->standings[0].seat);

  std::string name = "Bo";
  SECTION("by name") {
    server.join({"Bo"});
  }
  SECTION("by id") {
    name = "Bob";
    server.greet({.players = {"Bob"}, .id = "bo's"});
  }
  SECTION("by a name that is typed later") {
    server.join({""}).send(Rename{4, "Bo"});
  }
  CHECK(standings_of(ana.view()) == name + " 5, Ana 1, Cy 1, Di 1, Eve 0");
  CHECK(ana.view().cup->standings[0].seat == 4);
}

TEST_CASE_METHOD(CupOfFour, "a new name keeps its own cup points and takes nobody else's") {
  play_cup_round(ana, {&bo});
  ana.send(Reset{});
  bo.send(Bye{});
  cy.send(Rename{2, "Cyd"});
  di.send(Rename{3, "Bo"});
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cyd 1, Di 1");
  CHECK_FALSE(ana.view().cup->standings[0].seat);
}

TEST_CASE("two at one window do not inherit each other's cup points") {
  PretendServer server{cup_of(3, 2)};
  Guest& window = server.greet({.players = {"Ana", "Bo"}, .id = "sofa"});
  play_cup_round(window, {&window});
  window.send(Reset{});
  window.send(Stand{0});
  window.send(Sit{"Cy"});
  CHECK(standings_of(window.view()) == "Ana 3, Bo 1, Cy 0");
}

TEST_CASE_METHOD(CupOfFour, "the host alone sets the cup, in the lobby, and a slip loses no points") {
  play_cup_round(ana, {&bo});
  ana.send(SetCup{5});
  CHECK(ana.take_errors() == "not_allowed");
  ana.send(Reset{});
  bo.send(SetCup{0});
  CHECK(bo.take_errors() == "not_allowed");
  ana.send(SetCup{1});
  CHECK(ana.take_errors() == "not_allowed");
  ana.say(R"({"type":"set_cup","rounds":21})");
  CHECK(ana.take_errors() == "bad_message");
  ana.send(SetCup{5});
  CHECK(bo.view().cup->rounds == 5);
  CHECK(standings_of(bo.view()) == "Bo 5, Ana 1, Cy 1, Di 1");
  ana.send(SetCup{0});
  CHECK_FALSE(bo.view().cup);
  CHECK_FALSE(server.saved_cup());
}

TEST_CASE_METHOD(CupOfFour, "a mix changes the game, also across a restart") {
  ana.send(SetCup{4, true});
  for (const Preset game : {Preset::cargo, Preset::tug, Preset::versus, Preset::cargo}) {
    if (const auto& saved = server.saved_cup()) {
      CHECK(PretendServer{{.unfinished_cup = saved}}.view().rules == rules_of(game));
    }
    ana.send(Reset{});
    CHECK(ana.view().rules == rules_of(game));
    ana.send(AddBot{});
    play_cup_round(ana);
  }
  CHECK(ana.view().cup->is_over());
}

TEST_CASE("each round of a cup has other lanes and other teams, and its recording knows them") {
  const Preset preset = GENERATE(Preset::standard, Preset::tug);
  PretendServer server{{.rules = rules_of(preset), .cup_rounds = 12}};
  Guest& sofa = server.greet({.players = {"A", "B", "C", "D"}, .features = all_features()});
  std::vector<int> last_lanes;
  SeatSet last_friends;
  for (int round = 0; round < 12; ++round) {
    server.pass(1s);
    sofa.send(Reset{});
    sofa.send(Start{});
    sofa.play(Action::drop);
    CHECK(replayed(server.recording()) == round_text(server.view()));
    sofa.send(End{});
    std::vector<int> lanes;
    SeatSet friends;
    for (const SeatView& seat : sofa.view().seats) {
      lanes.push_back(sofa.view().lane(seat.seat).first);
      if (seat.team == sofa.seat(0).team) friends.insert(seat.seat);
    }
    CHECK(std::exchange(last_lanes, lanes) != lanes);
    if (preset != Preset::tug) continue;
    CHECK(friends.size() == 2);
    CHECK(std::exchange(last_friends, friends) != friends);
  }
}

TEST_CASE("after a restart, ids tell apart those with default names") {
  PretendServer first{cup_of(3, 2)};
  Guest& winner = first.greet({.players = {""}, .id = "winner"});
  first.greet({.players = {""}, .id = "loser"});
  play_cup_round(winner, {&winner});

  PretendServer second{{.unfinished_cup = first.saved_cup()}};
  CHECK(standings_of(second.view()) == "Player 1 3, Player 2 1");
  second.greet({.players = {""}, .id = "loser"});
  second.greet({.players = {""}, .id = "winner"});
  second.pass(1s);
  CHECK(standings_of(second.view()) == "Player 2 3, Player 1 1");
  CHECK(second.view().rules == first.view().rules);
}

TEST_CASE("after a restart, ids tell apart namesakes") {
  PretendServer first{cup_of(3, 2)};
  Guest& winner = first.greet({.players = {"Sam"}, .id = "winner"});
  first.greet({.players = {"Sam"}, .id = "loser"});
  play_cup_round(winner, {&winner});

  PretendServer second{{.unfinished_cup = first.saved_cup()}};
  second.greet({.players = {"Sam"}, .id = "loser"});
  second.greet({.players = {"Sam"}, .id = "winner"});
  second.pass(1s);
  CHECK(standings_of(second.view()) == "Sam 2 3, Sam 1");
}

TEST_CASE_METHOD(CupOfFour, "one who drops out and comes back as a stranger has their cup points at once") {
  play_cup_round(ana, {&bo});
  bo.break_off();
  Guest& again = server.join({"Bo"});
  REQUIRE(again.seat(4).name == "Bo 2");
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cy 1, Di 1");
  CHECK(ana.view().cup->standings[0].seat == 4);
  SECTION("and keeps them when the old seat goes") {
    server.pass(61s);
    play_cup_round(ana);
    CHECK(standings_of(ana.view()) == "Bo 7, Ana 3, Cy 3, Di 3");
  }
  SECTION("unless it was a namesake after all") {
    server.resume(bo);
    CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cy 1, Di 1, Bo 2 0");
    CHECK(ana.view().cup->standings[0].seat == 1);
  }
}

TEST_CASE("a round that ends because its last window leaves does not count for the cup") {
  PretendServer server{{.rules = slow_rules(), .cup_rounds = 3}};
  Guest& sofa = server.join({"Ana", "Bo"});
  sofa.send(Start{});
  while (sofa.seat(1).state != SeatState::out) {
    sofa.send(Play{1, Action::drop});
    server.pass(10ms);
  }
  sofa.send(Bye{});
  CHECK(server.view().cup->played == 0);
}

TEST_CASE("a side that was chosen does not outlast a cup") {
  PretendServer server{{.rules = rules_of(Preset::tug), .cup_rounds = 1}};
  Guest& sofa = server.greet({.players = {"A", "B"}, .features = all_features()});
  sofa.send(SetTeam{0, 1});
  play_cup_round(sofa);
  CHECK(sofa.seat(0).team == 1);
  sofa.send(Reset{});
  CHECK(sofa.seat(0).team == 0);
}

TEST_CASE("the settings of the command line apply to each game of its mix") {
  PretendServer server{{.rules = {.time_limit_ticks = 60}, .cup_rounds = 3, .cup_mix = true}};
  Guest& ana = server.greet({.players = {"Ana"}, .features = all_features()});
  for (const Mode mode : {Mode::cargo, Mode::tug, Mode::versus}) {
    play_cup_round(ana);
    CHECK(ana.view().rules.mode == mode);
    CHECK(ana.view().rules.time_limit_ticks == 60);
  }
}

TEST_CASE("a cup waits for its people, but not until another evening") {
  const Duration pause = GENERATE(Duration{11h}, Duration{13h});
  PretendServer server{cup_of(3)};
  Guest& ana = server.join({"Ana"});
  play_cup_round(ana);
  ana.send(Bye{});
  server.pass(pause);
  CHECK(standings_of(server.join({"Ana"}).view()) == (pause < 12h ? "Ana 2" : "Ana 0"));
}

}  // namespace interlace::test
