#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {

namespace {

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
  CHECK(cy.view().cup->standings[0].gained == 4);
  CHECK_FALSE(cy.view().cup->is_over());
  play_cup_round(ana, {&di});
  CHECK(standings_of(cy.view()) == "Di 9, Bo 7, Cy 7, Ana 6");
  CHECK(cy.view().cup->is_over());
  CHECK_FALSE(server.evening().has_cup_under_way());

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

TEST_CASE_METHOD(CupOfFour, "cup points follow the id, under any name and in any seat") {
  play_cup_round(ana, {&bo});
  bo.send(Bye{});
  ana.send(Reset{});
  server.join({"Eve"});
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cy 1, Di 1, Eve 0");
  CHECK_FALSE(ana.view().cup->standings[0].seat);
  server.greet({.players = {"Bob"}, .id = "bo's"});
  CHECK(standings_of(ana.view()) == "Bob 5, Ana 1, Cy 1, Di 1, Eve 0");
  CHECK(ana.view().cup->standings[0].seat == 4);
}

TEST_CASE_METHOD(CupOfFour, "a name takes no points from someone who has an id") {
  play_cup_round(ana, {&bo});
  GENERATE(false, true) ? bo.send(Bye{}) : bo.break_off();
  ana.send(Reset{});
  const auto id = GENERATE(std::optional<std::string>{}, std::optional<std::string>{"other"});
  const bool types_it_later = GENERATE(false, true);
  Guest& other = server.greet({.players = {types_it_later ? "" : "Bo"}, .id = id});
  for (const char* typed : {"B", "Bo", "Bon", "Bo"}) {
    if (types_it_later) other.send(Rename{other.welcome().seats.at(0), typed});
  }
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cy 1, Di 1, Bo 2 0");
}

TEST_CASE_METHOD(CupOfFour, "those with no id are known by the name in their hello, and by nothing less") {
  play_cup_round(ana, {&cy});
  cy.send(Bye{});
  ana.send(Reset{});
  server.visit("Cy").send(Bye{});
  Guest& nameless = server.join({""});
  nameless.send(Rename{2, "Cy"});
  nameless.send(Bye{});
  CHECK_FALSE(ana.view().cup->standings[0].seat);
  server.join({"Cy"});
  CHECK(standings_of(ana.view()) == "Cy 5, Ana 1, Bo 1, Di 1");
  CHECK(ana.view().cup->standings[0].seat == 2);
}

TEST_CASE("a nameless guest inherits nothing from the last") {
  PretendServer server{cup_of(3, 2)};
  Guest& ana = server.visit("Ana");
  Guest& first = server.join({""});
  play_cup_round(ana, {&first});
  first.send(Bye{});
  ana.send(Reset{});
  server.join({""});
  CHECK(standings_of(ana.view()) == "Player 2 3, Ana 1, Player 3 0");
}

TEST_CASE_METHOD(CupOfFour, "the host hands a line over to its owner's new device, once") {
  play_cup_round(ana, {&bo});
  ana.send(Reset{});
  ana.send(SetHandicap{1, 2});
  const Guest& again = server.visit("Bo");
  const HandOver hand{ana.view().cup->standings[0].line, 4, again.person()};
  ana.send(hand);
  CHECK(ana.take_reason() == "line_in_use");
  bo.break_off();
  cy.send(hand);
  CHECK(cy.take_reason() == "not_host");
  ana.send(hand);
  ana.send(hand);
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cy 1, Di 1");
  CHECK(ana.view().find(1) == nullptr);
  CHECK(ana.seat(4).name == "Bo");
  CHECK(ana.seat(4).handicap == 2);
}

TEST_CASE_METHOD(CupOfFour, "a new name keeps its own cup points and takes nobody else's") {
  play_cup_round(ana, {&bo});
  ana.send(Reset{});
  bo.send(Bye{});
  cy.send(Rename{2, "Cyd"});
  di.send(Rename{3, "Bo"});
  CHECK(standings_of(ana.view()) == "Bo 5, Ana 1, Cyd 1, Bo 2 1");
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
  CHECK_FALSE(server.evening().has_cup_under_way());
}

TEST_CASE_METHOD(CupOfFour, "a mix changes the game, also across a restart") {
  ana.send(Configure{{Preset::standard}});
  ana.send(SetCup{4, true});
  for (const Preset game : {Preset::cargo, Preset::tug, Preset::versus, Preset::cargo}) {
    CHECK(PretendServer{{.evening = server.evening()}}.view().rules == rules_of(game));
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

TEST_CASE("the host's settings apply to each game of a mix, whenever they were made") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  const bool mixes_first = GENERATE(false, true);
  if (mixes_first) ana.send(SetCup{4, true});
  // Tug and Versus have this limit of their own, which must not make it seem unchosen.
  ana.say(R"({"type":"configure","rules":{"time_limit_ticks":10800}})");
  ana.send(SetCup{4, true});
  ana.say(R"({"type":"configure","rules":{"hold":false}})");
  for (const Preset game : {Preset::cargo, Preset::tug, Preset::versus, Preset::cargo}) {
    play_cup_round(ana);
    Rules wanted = rules_of(game);
    wanted.time_limit_ticks = 10800;
    wanted.hold = false;
    CHECK(ana.view().rules == wanted);
  }
}

}  // namespace interlace::test
