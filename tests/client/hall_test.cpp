#include "client/model/match.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

View at_table(TableNumber table, Phase phase) {
  View view = crowd_in(phase, 4);
  view.hall = HallView{.size = 4, .table = table, .tables = 3, .players = 12};
  return view;
}

}  // namespace

TEST_CASE("players who are moved to another table keep their keys", "[hall]") {
  Rig rig;
  rig.join(at_table(1, Phase::lobby), keyboard_players(2, {}), {0, 1});
  rig.hear(Seated{{3, 0}, 2});
  rig.hear(at_table(2, Phase::playing));
  CHECK(rig.shows("Table 2"));
  rig.tap({"A", "Right"});
  const auto plays = rig.script.all<Play>();
  REQUIRE(plays.size() == 2);
  CHECK(plays[0].seat == 3);
  CHECK(plays[1].seat == 0);
}

TEST_CASE("someone who watches another table moves nothing there, and then sees their place", "[hall]") {
  Rig rig;
  rig.join(at_table(1, Phase::playing), keyboard_players(1, {}), {0});
  rig.hear(at_table(3, Phase::playing));
  rig.tap({"Left"});
  CHECK(rig.script.all<Play>().empty());
  CHECK(rig.shows("Watching table 3"));

  View own = at_table(1, Phase::over);
  own.cup = Shared{Cup{3, 1, false, {{"Ana", 11, 11, std::nullopt, 40, 1}, {"Seat 0", 2, 2, 0, 41, 9}}}};
  rig.hear(own);
  CHECK(rig.shows("Table 1 · You are 9 of 12"));
}

TEST_CASE("the host sets the tables, approves a name and removes someone at another table", "[hall]") {
  Rig rig;
  rig.join(at_table(1, Phase::lobby), keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  rig.hear(Roster{{{.line = 5, .person = 7, .name = "Calm Gull", .asked = "Bo", .table = 3}}});
  for (const char* button : {"1 name to approve", "Approve", "Kick", "Back"}) rig.click(button);
  rig.open_tab("Game");
  rig.click("Hall");
  CHECK(rig.shows("Table 3\nCalm Gull"));
  rig.click("Tables");
  CHECK(rig.script.sent == std::vector<ClientMessage>{Approve{5, "Bo"}, Kick{.person = 7}, SetTables{5}});
}

}  // namespace interlace::test
