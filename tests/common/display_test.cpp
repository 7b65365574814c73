#include "common/base/every.hpp"
#include "common/game/game.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Lines = std::vector<std::string>;

Game game_for_three(const Rules& rules) {
  return Game{Setup{rules, 1, {{0, "Ana"}, {1, "Bo"}, {2, "Cy"}}}};
}

Lines figures_shown(View view, std::optional<Seat> own = std::nullopt) {
  present(view);
  Lines lines;
  for (const Figure& figure : view.figures) {
    if (const auto text = figure_text(figure, view, view.tick, own))
      lines.push_back(figure.label.english + ' ' + *text);
  }
  return lines;
}

Outcome outcome_shown(View view) {
  view.phase = Phase::over;
  present(view);
  return *view.outcome;
}

}  // namespace

TEST_CASE("a game with changed settings is custom, and is still the game of its mode") {
  for (const Preset preset : every<Preset>()) {
    CHECK(brief_of(rules_of(preset)).key == preset);
    CHECK_FALSE(brief_of(rules_of(preset)).custom);
  }
  Rules rules = rules_of(Preset::sprint);
  rules.goal_rows = 10;
  rules.time_limit_ticks = 5400;
  const GameBrief brief = brief_of(rules);
  CHECK(brief.custom);
  CHECK(brief.key == Preset::standard);
  CHECK(brief.ranked_by == RankedBy::time);
  CHECK(brief.goal == Text::counted("Clear {} row before {} is up.", "Clear {} rows before {} is up.", 10,
                                    std::string{"1:30"}));
  CHECK(brief.about == brief.goal);
}

TEST_CASE("the sprint is offered to one player, or where it has been chosen") {
  const auto offers_sprint = [](const View& view) {
    return std::ranges::count(offered_games(view), Preset::sprint) == 1;
  };
  CHECK(offers_sprint(Game{Setup{.players = {{0, "Ana"}}}}.view()));
  CHECK_FALSE(offers_sprint(game_for_three({}).view()));
  CHECK(offers_sprint(game_for_three(rules_of(Preset::sprint)).view()));
}

TEST_CASE("Cargo shows the rows to the next life while one is missing") {
  View view = game_for_three(rules_of(Preset::cargo)).view();
  CHECK(figures_shown(view) == Lines{"Score 0", "Lives 6", "Time 0:00"});
  view.lives = 5;
  CHECK(figures_shown(view).at(2) == "Rows to a life 16");
}

TEST_CASE("Versus shows a player's own score and place, and a watcher the top score") {
  View view = game_for_three(rules_of(Preset::versus)).view();
  view.seats[0].score = 1500;
  view.seats[1].score = 200;
  view.tick = 61;
  CHECK(figures_shown(view, 1) == Lines{"Score 200", "Top score 1,500", "Place 2 / 3", "Time left 2:59"});
  CHECK(figures_shown(view) == Lines{"Top score 1,500", "Time left 2:59"});
}

TEST_CASE("a stage's bar has a star where its crates are, and asks for rows only while the next star does") {
  Stage stage{.bay = Board{20, 20}, .stars = {Star{30, 0}, Star{100, 0}, Star{100, 2}}, .crew = 4};
  stage.crates.assign(4, {.piece = crate_at(box_crate, {7, 5}), .dock = {10, 14}});
  View view = game_for_three(with_stage(rules_of(Preset::cargo), SharedStage{stage})).view();
  view.haul->delivered = 3;
  view.haul->stars = 1;
  present(view);
  CHECK(view.figures.front().filled == 75);
  CHECK(view.figures.front().marks == std::vector{50, 88, 100});
  CHECK(view.figures.front().stars == 1);
  CHECK(figures_shown(view) == Lines{"Delivered 3 / 4", "Time 0:00"});
  view.haul->stars = 2;
  CHECK(figures_shown(view).at(1) == "Rows 0 / 2");
}

TEST_CASE("Tug's rope starts in the middle, and one crate does not pull it to the end") {
  View view = game_for_three(rules_of(Preset::tug)).view();
  CHECK(view.figures.front().filled == 50);
  view.teams[1].score = 800;
  present(view);
  CHECK(view.figures.front().filled == 40);
}

TEST_CASE("Tug's clock is urgent at the end, and counts up in sudden death") {
  View view = game_for_three(rules_of(Preset::tug)).view();
  CHECK_FALSE(is_urgent(view.figures.at(2), 10199));
  CHECK(is_urgent(view.figures.at(2), 10200));
  view.tick = 10800 + 125;
  CHECK(figures_shown(view) == Lines{"Sun 0", "Moon 0", "Sudden death 0:02"});
}

TEST_CASE("no figure changes just because time passes") {
  for (const Preset preset : every<Preset>()) {
    Game game = game_for_three(rules_of(preset));
    const std::vector<Figure> first = game.view().figures;
    game.run_until(2 * ticks_per_second);
    CHECK(game.view().figures == first);
  }
}

TEST_CASE("the outcome of Versus names who won, and whose score goes to the table") {
  View view = game_for_three(rules_of(Preset::versus)).view();
  CHECK_FALSE(view.outcome);
  CHECK(outcome_shown(view).headline == Text{"Nobody scored"});
  CHECK_FALSE(outcome_shown(view).festive);

  view.seats[1].score = view.seats[2].score = 900;
  CHECK(outcome_shown(view).headline == Text{"A tie: {}, {}"}.with(Text::name("Bo"), Text::name("Cy")));

  view.seats[0].score = 1000;
  view.seats[0].handicap = 1;
  const Outcome outcome = outcome_shown(view);
  CHECK(outcome.headline == Text{"{} wins!"}.with(Text::name("Ana")));
  CHECK(outcome.winners == SeatSet{0});
  CHECK(outcome.score == 900);
  CHECK(outcome.scorers.empty());
}

TEST_CASE("the outcome of Tug is a team's, or a tie") {
  View view = game_for_three(rules_of(Preset::tug)).view();
  CHECK_FALSE(outcome_shown(view).festive);
  view.teams[0].score = 1600;
  const Outcome outcome = outcome_shown(view);
  CHECK(outcome.team == 0);
  CHECK(outcome.winners == SeatSet{0, 2});
  CHECK(outcome.figure == "1,600 : 0");
}

TEST_CASE("a sprint ends with its time, or with the rows that were left") {
  View view = game_for_three(rules_of(Preset::sprint)).view();
  view.tick = 3630;
  view.lines = 38;
  CHECK(outcome_shown(view).headline == Text{"{} row to go", "{} rows to go"}.with(2));
  view.lines = 41;
  CHECK(outcome_shown(view).figure == "1:00.50");
  CHECK(outcome_shown(view).festive);
}

TEST_CASE("whoever takes a winner's seat has not won") {
  View view = game_for_three(rules_of(Preset::versus)).view();
  view.seats[1].score = 100;
  view.phase = Phase::over;
  present(view);
  view.forget({1});
  CHECK(view.outcome->winners.empty());
  CHECK_FALSE(view.leader);
}

}  // namespace interlace::test
