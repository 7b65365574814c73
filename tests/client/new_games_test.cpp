#include "proto/files/stage_file.hpp"
#include "tests/client/proof.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void join_as(Rig& rig, const View& view, bool host) {
  rig.join(view, keyboard_players(1, {}), {0});
  rig.hear(Role{host});
}

Rules rules_sent(const Rig& rig, Rules rules) {
  for (const Configure& configure : rig.script.all<Configure>()) rules = changed(rules, configure.rules);
  return rules;
}

View first_stage_with(int stars) {
  RulesChange change{.preset = Preset::cargo, .named = {"stage"}};
  change.values.stage = built_in_stages().front();
  View view = crowd_in(Phase::over, 2, changed({}, change));
  view.haul->stars = stars;
  Campaign campaign{.stars = {stars}, .open = {0}};
  if (stars > 0) campaign.next = built_in_stages().at(1)->name;
  view.campaign = Shared{campaign};
  return view;
}

}  // namespace

TEST_CASE("a guest chooses their own side, and the host anyone's side and handicap") {
  const bool host = GENERATE(false, true);
  Rig rig;
  join_as(rig, crowd_in(Phase::lobby, 2, rules_of(Preset::tug)), host);
  rig.open_tab("Players");
  rig.click("Sun");
  std::vector<ClientMessage> expected{SetTeam{0, 1, 100}};
  CHECK(rig.shows("×1\n") == host);
  CHECK(rig.shows("Moon") == host);
  if (host) {
    for (const char* button : {"Moon", "×1", "Deal the sides evenly"}) rig.click(button);
    expected.insert(expected.end(), {SetTeam{1, 0, 101}, SetHandicap{1, 1, 101},
                                     SetTeam{0, std::nullopt, 100}, SetTeam{1, std::nullopt, 101}});
  }
  CHECK(rig.script.sent == expected);
}

TEST_CASE("the results of Tug name the team, and count deliveries, steals and assists") {
  View view = crowd_in(Phase::over, 2, rules_of(Preset::tug));
  view.teams.at(1).score = 700;
  view.seats[1].tally = Tally{.deliveries = 41, .steals = 42, .assists = 43};
  Rig rig;
  join_as(rig, view, false);
  CHECK(rig.shows("Team Moon wins!"));
  rig.click("Scores");
  CHECK(rig.shows("Assists\nSteals\nDeliveries\n"));
  CHECK(rig.shows("43\n42\n41\n"));
}

TEST_CASE("a stage's best stars are kept, and lead on to the next stage") {
  Rig rig;
  join_as(rig, first_stage_with(0), true);
  CHECK(rig.shows("Not quite"));
  CHECK(!rig.shows("Next stage"));
  CHECK(rig.app().settings().stars.empty());
  for (const int stars : {2, 1}) {
    rig.hear(crowd(2));
    rig.hear(first_stage_with(stars));
  }
  CHECK(rig.shows("Stage complete!"));
  const std::map<std::string, int> expected{{built_in_stages().front()->name, 2}};
  CHECK(rig.comes_to_save([&](const Settings& saved) { return saved.stars == expected; }));
  rig.click("Next stage");
  CHECK(rig.script.sent.front() == ClientMessage{Reset{true}});
  CHECK(rules_sent(rig, first_stage_with(1).rules).stage == built_in_stages().at(1));
  CHECK(rig.script.sent.back() == ClientMessage{Start{}});
}

TEST_CASE("a guest is told when being ready leads to the next stage") {
  const int stars = GENERATE(0, 1);
  Rig rig;
  join_as(rig, first_stage_with(stars), false);
  CHECK(rig.shows(stars > 0 ? "Ready for the next stage" : "I am ready"));
}

TEST_CASE("the texts of the new games' lobbies and results fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  Rig& rig = proof.rig;
  join_as(rig, first_stage_with(3), true);
  proof.read(proof.tr("Next stage"));
  for (const Rules& rules : {first_stage_with(3).rules, rules_of(Preset::tug), rules_of(Preset::versus)}) {
    for (const Phase phase : {Phase::lobby, Phase::over}) {
      View view = crowd_in(phase, 4, rules);
      view.seats[1].ready = view.seats[2].bot = true;
      view.seats[2].strength = Strength::normal;
      rig.hear(view);
      proof.read(phase == Phase::lobby ? proof.tr("Menu") : proof.tr("Leave"));
    }
  }
}

TEST_CASE("one who only watches a stage earns no stars") {
  Rig rig;
  rig.join(first_stage_with(3), {}, {});
  CHECK(rig.shows("Stage complete!"));
  CHECK(rig.app().settings().stars.empty());
}

}  // namespace interlace::test
