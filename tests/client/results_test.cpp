#include <algorithm>

#include "client/screens/results/verdict.hpp"
#include "common/game/mode.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// The lower the seat, the higher its score. Each is a bully.
View finished_round(int players, Preset preset = Preset::versus) {
  View view = crowd_in(Phase::over, players, rules_of(preset));
  for (SeatView& seat : view.seats) {
    seat.score = 100 * (players - seat.seat);
    view.score += seat.score;
    view.awards.push_back({AwardKind::bully, seat.seat, 100 - seat.seat, seat.seat + 1});
  }
  present(view);
  return view;
}

View with_cup(View view, int played, const std::vector<int>& points) {
  Cup cup{.rounds = 3, .played = played, .mix = true};
  for (Seat seat = 0; seat < std::ssize(points); ++seat)
    cup.standings.push_back({fmt::format("Seat {}", seat), points[seat], 2, seat, seat,
                             1 + static_cast<int>(std::ranges::find(points, points[seat]) - points.begin())});
  view.cup = Shared{cup};
  return view;
}

void host_results(Rig& rig, const View& view, Seat seat = 0) {
  rig.join(view, {LocalPlayer{}}, {seat});
  rig.hear(Role{true});
}

HighScores table_of(const std::vector<int>& scores, int rank) {
  HighScores table{.rank = rank};
  for (const int score : scores) table.entries.push_back({.score = score});
  return table;
}

Rect place_of_text(Rig& rig, const std::string& text) {
  const auto texts = rig.texts();
  const auto found = std::ranges::find(texts, text, &Rig::Shown::text);
  REQUIRE(found != texts.end());
  return found->area;
}

}  // namespace

TEST_CASE("the winner arrives first, then one's own place, three awards in turn, and at last the ways on") {
  Rig rig;
  host_results(rig, finished_round(5), 1);
  const Rect headline = place_of_text(rig, "Seat 0 wins!");
  CHECK(!rig.shows("Your place"));
  rig.wait(800ms);
  CHECK(place_of_text(rig, "Your place: 2 of 5").y > headline.bottom());
  for (const char* deed : {"100 shoves", "99 shoves", "98 shoves"}) {
    CHECK(!rig.shows(deed));
    rig.wait(700ms);
    CHECK(rig.shows(deed));
  }
  rig.tap({"Enter"});
  CHECK(rig.script.sent.empty());
  rig.wait(1min);
  CHECK(!rig.shows("97 shoves"));
  CHECK(rig.shows("Play again"));
  rig.click("Scores");
  CHECK(rig.shows("Cells cleared"));
  rig.click("This round");
  CHECK(rig.shows("98 shoves"));
}

TEST_CASE("with reduced motion the whole story is there at once, and the ways on still wait") {
  Rig rig{{}, R"({"format": 1, "reduced_motion": true})"};
  host_results(rig, finished_round(3));
  CHECK(rig.shows("98 shoves"));
  CHECK(!rig.shows("Play again"));
  rig.wait(3s);
  CHECK(rig.shows("Play again"));
  rig.frame();
  CHECK(!rig.app().needs_frame());
}

TEST_CASE("an award after the third is shown only to its holder") {
  Rig rig;
  host_results(rig, finished_round(12), 11);
  rig.wait(3s);
  CHECK(rig.shows("\n89 shoves"));
  CHECK(!rig.shows("\n90 shoves"));
}

TEST_CASE("one's own place says when it is shared, and in a team how the team did") {
  const bool has_teams = GENERATE(false, true);
  View view = finished_round(4, has_teams ? Preset::tug : Preset::versus);
  view.seats[1].score = view.seats[2].score;
  if (has_teams) view.teams[0].score = 800;
  Rig rig;
  host_results(rig, view, 1);
  rig.wait(1s);
  CHECK(rig.shows(has_teams ? "Your team lost" : "Your place: 2 of 4, shared"));
}

TEST_CASE("only what has gone well is celebrated") {
  const Translator tr;
  for (const Preset preset : {Preset::standard, Preset::versus, Preset::cargo, Preset::tug, Preset::sprint})
    CHECK(!verdict_of(tr, crowd_in(Phase::over, 2, rules_of(preset))).festive);
  CHECK(verdict_of(tr, finished_round(1, Preset::standard)).headline == "Score  100");
  CHECK(verdict_of(tr, finished_round(2, Preset::standard)).headline == "Team score  300");
  View sprint = finished_round(1, Preset::sprint);
  sprint.tick = 83 * ticks_per_second + ticks_per_second / 2;
  sprint.lines = 39;
  present(sprint);
  CHECK(verdict_of(tr, sprint).figure == "1 row to go");
  sprint.lines = 40;
  present(sprint);
  CHECK(verdict_of(tr, sprint).figure == "1:23.50");
  CHECK(verdict_of(tr, sprint).festive);
}

TEST_CASE("a high score is new only if a person has beaten an earlier one") {
  const Preset preset = GENERATE(Preset::standard, Preset::versus);
  View view = finished_round(2, preset);
  CHECK(is_new_high_score(table_of({200, 150}, 1), view));
  CHECK(!is_new_high_score(std::nullopt, view));
  CHECK(!is_new_high_score(table_of({200}, 1), view));
  CHECK(!is_new_high_score(table_of({200, 200}, 1), view));
  CHECK(!is_new_high_score(table_of({250, 200}, 2), view));
  view.seats[0].bot = true;
  CHECK(is_new_high_score(table_of({200, 150}, 1), view) == (preset == Preset::standard));
  view.seats[1].score = 0;
  present(view);
  CHECK(!is_new_high_score(table_of({200, 150}, 1), view));
}

TEST_CASE("a bot's score is not the record of one who won by a handicap, and a sprint's record is its time") {
  View view = finished_round(2);
  view.seats[0].handicap = 2;
  view.seats[1].bot = true;
  present(view);
  CHECK(!is_new_high_score(table_of({100, 50}, 1), view));
  HighScores times = table_of({100, 900}, 1);
  times.entries[1].ticks = 1;
  CHECK(is_new_high_score(times, finished_round(1, Preset::sprint)));
}

TEST_CASE("between the rounds of a cup come the standings, and Enter plays the next") {
  Rig rig;
  host_results(rig, with_cup(finished_round(2), 1, {7, 4, 3}));
  rig.wait(10s);
  CHECK(rig.shows("The cup after round 1 of 3\nNext: round 2 · Tug\n"));
  CHECK(rig.shows("1\n7\n+2\nSeat 0\n2\n4\n+2\nSeat 1\n3\n3\n+2\nSeat 2\n"));
  rig.click("This round");
  rig.wait(1min);
  CHECK(rig.shows("Biggest bully"));
  CHECK(rig.shows("Next round"));
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Reset{true}, Start{}});
}

TEST_CASE("a cup ends on a podium, on which a tie shares a step") {
  Rig rig;
  host_results(rig, with_cup(finished_round(4), 3, {9, 9, 5, 1}));
  rig.wait(3s);
  CHECK(rig.shows("Seat 0 and Seat 1 share the cup!"));
  CHECK(rig.shows("1\n9 points\nSeat 0\nSeat 1\n3\n5 points\nSeat 2\n"));
  CHECK(rig.shows("4\n1\nSeat 3\n"));
  CHECK(rig.shows("Your place in the cup: 1 of 4"));
  CHECK(rig.shows("New cup"));
}

TEST_CASE("the projector comes by itself to a page with everyone on it, in large letters") {
  const auto [players, least_size] = GENERATE(table<int, float>({{4, 60}, {12, 36}, {40, 30}, {64, 27}}));
  const int played = GENERATE(0, 1, 3);
  CAPTURE(players, played);
  std::vector<int> points;
  for (int left = players; left > 0; --left) points.push_back(left);
  View view = played == 0 ? finished_round(players) : with_cup(finished_round(players), played, points);
  view.awards.resize(1);
  Rig rig;
  rig.script.urls = {"http://192.0.2.7:27464/"};
  rig.app().resize(1920, 1080);
  rig.join(view, {}, {});
  CHECK(rig.shows(played == 3 ? "Seat 0 wins the cup!" : "Seat 0 wins!"));
  rig.wait(1min);
  CHECK(rig.shows("Join at http://192.0.2.7:27464/"));
  CHECK(rig.shows("Biggest bully") == (played < 3 || players < 40));
  const auto texts = rig.texts();
  for (const SeatView& seat : view.seats) {
    CAPTURE(seat.name);
    const auto found = std::ranges::find(texts, seat.name, &Rig::Shown::text);
    REQUIRE(found != texts.end());
    CHECK(found->area.h >= (played == 3 ? 24 : least_size));
  }
}

}  // namespace interlace::test
