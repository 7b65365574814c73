#include "common/puzzle/puzzle_run.hpp"

#include <sstream>

#include "proto/files/puzzle_file.hpp"
#include "proto/json/json_file.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// Two squares side by side, at columns 0 and 2 of a board 6 wide whose last two columns are filled.
Puzzle two_squares(const std::string& keys, const std::string& steps = "") {
  std::istringstream in{R"({"format": 1, "rules": {"width": 6, "height": 12}, "players": ["a", "b"],
    "position": {"rows": ["....##", "....##"], "pieces": [{"seat": 0, "shape": "o", "row": 4, "col": -2},
                                                          {"seat": 1, "shape": "o", "row": 4, "col": 0}]},
)" + keys + "}\n" + steps};
  return read_puzzle(in, "p");
}

Puzzle squares_with_goal(const std::string& goal, const std::string& steps = "") {
  return two_squares(R"("title": "T", "people": [0], "goal": )" + goal, steps);
}

void pass_ticks(PuzzleRun& run, int ticks) {
  for (; ticks > 0; --ticks) run.run_tick();
}

}  // namespace

TEST_CASE("a puzzle's header gives its texts, its goal and its people") {
  const Puzzle puzzle = two_squares(
      R"("Title": {"EN": " Two\u001b ", "zh": "二"}, "hint": "Go\n{left}",
         "goal": {"rows": 2.0, "cover": [[11, 0], [11, 0]], "push": "Lift", "pushes": 3, "pieces_each": 4})");
  CHECK(puzzle.title.in("zh") == "二");
  CHECK(puzzle.title.in("de") == "Two");
  CHECK(puzzle.hint.in("zh") == "Go {left}");
  CHECK(puzzle.goal == Goal{2, {{11, 0}}, 0, 3, PushKind::lift, 4});
  CHECK(puzzle.people == SeatSet{0, 1});
  CHECK(puzzle.loose().empty());
}

TEST_CASE("a bad puzzle is refused with the line and the cause") {
  const auto [keys, steps, message] = GENERATE(table<std::string, std::string, std::string>({
      {R"("title": "T")", "", R"(p:1: this recording is no puzzle: it has no "goal")"},
      {R"("title": "T", "goal": {"row": 1})", "", R"(p:4: unknown key "row"; a goal has)"},
      {R"("title": "T", "goal": {"pieces_each": 1})", "", "p:4: the goal needs rows"},
      {R"("title": "T", "goal": {"cover": [[11, 5]]})", "", "p:4: the goal needs rows"},
      {R"("title": "T", "goal": {"cover": [[12, 0]]})", "", "p:4: "},
      {R"("title": "", "goal": {"rows": 1})", "", R"(p:4: "title" must be 1 to 60 characters)"},
      {R"("title": 7, "goal": {"rows": 1})", "", R"(p:4: "title" must be text, or texts by language)"},
      {R"("title": "T", "goal": {"rows": 1}, "people": [2])", "",
       R"(p:4: "people" names seat 2, which is free)"},
      {R"("title": "T", "goal": {"rows": 1})", R"({"tick": 1, "join": "c"})", "p:5: nobody joins or leaves"},
  }));
  CHECK_THROWS_WITH(two_squares(keys, steps), Catch::Matchers::StartsWith(message));
}

TEST_CASE("hours of waiting over 10,000 cells are few moves, and end as they do tick by tick") {
  const int height = GENERATE(12, 60);
  Puzzle puzzle = squares_with_goal(R"({"rows": 1})");
  puzzle.setup.position.reset();
  puzzle.setup.rules.width = 320;
  puzzle.setup.rules.height = height;
  puzzle.setup.rules.gravity_ticks = height == 60 ? 3600 : 20;
  puzzle.goal = {};
  for (int i = 0; i < std::min(10'000, 320 * height); ++i) puzzle.goal.cover.push_back({i / 320, i % 320});
  PuzzleRun quick{puzzle};
  quick.play_solution();
  CHECK(quick.status() == PuzzleStatus::failed);
  if (height == 60) {
    CHECK(quick.view().tick > most_moves);
    return;
  }
  PuzzleRun slow{puzzle};
  for (slow.demonstrate(); slow.status() == PuzzleStatus::playing;) slow.run_tick();
  CHECK(quick.view() == slow.view());
}

TEST_CASE("crates that wait for room count as moves") {
  std::istringstream in{R"({"format": 2, "players": ["a"], "title": "T", "goal": {"rows": 1},
    "rules": {"preset": "cargo", "lives": 999, "gravity_ticks": 3600, "crate_ticks": 30}})"};
  Game game{read_puzzle(in, "p").setup};
  game.run_until(1500);
  REQUIRE(game.arrivals() > 10);
  MoveCount moves;
  for (int i = 0; i < most_moves / game.arrivals(); ++i) moves.add(game);
  CHECK(moves.is_too_many());
}

TEST_CASE("a solution is followed only as far as the limit, even within one tick") {
  Puzzle puzzle = squares_with_goal(R"({"pushes": 10000, "rows": 1})");
  puzzle.setup.position.reset();
  puzzle.setup.rules.width = 320;
  for (Seat seat = 0; seat < max_seats; ++seat) puzzle.setup.players[seat] = "a";
  puzzle.solution.assign(most_moves / max_seats, {0, Act{0, Action::left}});
  PuzzleRun run{puzzle};
  run.play_solution();
  CHECK(run.status() == PuzzleStatus::playing);
  CHECK(run.view().tick == 0);
}

TEST_CASE("a puzzle's clock waits for the first action") {
  PuzzleRun run{squares_with_goal(R"({"rows": 2})")};
  pass_ticks(run, 100);
  CHECK(run.view().tick == 0);
  run.apply(0, Action::down);
  pass_ticks(run, 5);
  CHECK(run.view().tick == 5);
}

TEST_CASE("a loose piece takes no orders, and falls quickly once the people have no pieces") {
  PuzzleRun run{squares_with_goal(R"({"rows": 2, "pieces_each": 1})")};
  CHECK(run.puzzle().loose() == SeatSet{1});
  run.apply(1, Action::right);
  CHECK(run.view().seats[0].next.empty());
  run.apply(0, Action::drop);
  CHECK(run.playable().empty());
  CHECK(run.pieces_left(0) == 0);
  CHECK_FALSE(run.view().seats[0].piece);
  CHECK(run.status() == PuzzleStatus::playing);
  pass_ticks(run, 40);
  CHECK(run.status() == PuzzleStatus::solved);
  CHECK(run.progress().rows == 2);
  CHECK(std::holds_alternative<Cleared>(run.take_events().back()));
  CHECK(run.take_events().empty());
}

TEST_CASE("a puzzle fails when its pieces are used, and restarts as new") {
  PuzzleRun run{squares_with_goal(R"({"rows": 2, "pieces_each": 1})")};
  const View first = run.view();
  run.apply(0, Action::right);
  run.apply(0, Action::drop);
  pass_ticks(run, 40);
  CHECK(run.status() == PuzzleStatus::failed);
  run.restart();
  CHECK(run.status() == PuzzleStatus::playing);
  CHECK(run.view() == first);
}

TEST_CASE("cells are covered by settled pieces alone") {
  PuzzleRun run{squares_with_goal(R"({"cover": [[11, 0], [10, 1]]})")};
  for (int row = 0; row < 5; ++row) run.apply(0, Action::down);
  CHECK(run.progress().covered == 0);
  run.apply(0, Action::drop);
  CHECK(run.progress().covered == 2);
  CHECK(run.status() == PuzzleStatus::solved);
}

TEST_CASE("only a person's pushes of the right kind count") {
  PuzzleRun run{squares_with_goal(R"({"push": "refused"})", R"({"tick": 1, "seat": 1, "action": "left"})")};
  pass_ticks(run, 2);
  CHECK(std::holds_alternative<Blocked>(run.take_events().at(0)));
  for (const Action action : {Action::left, Action::right, Action::right}) run.apply(0, action);
  CHECK(run.progress().pushes == 0);
  run.apply(0, Action::right);
  CHECK(run.status() == PuzzleStatus::solved);
}

TEST_CASE("a demonstration plays the people's steps, and takes no others") {
  PuzzleRun run{squares_with_goal(R"({"pushes": 1})", R"({"tick": 9, "seat": 0, "action": "right"})")};
  run.demonstrate();
  run.apply(0, Action::right);
  pass_ticks(run, 8);
  CHECK(run.status() == PuzzleStatus::playing);
  run.run_tick();
  CHECK(run.status() == PuzzleStatus::solved);
}

}  // namespace interlace::test
