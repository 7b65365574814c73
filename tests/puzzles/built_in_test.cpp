#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "common/puzzle/puzzle_run.hpp"
#include "proto/files/puzzle_file.hpp"
#include "tests/puzzles/puzzle_space.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace interlace::test {
namespace {

std::vector<Puzzle> puzzles_and_lessons() {
  std::vector<Puzzle> all = tutorial_lessons();
  all.insert(all.end(), built_in_puzzles().begin(), built_in_puzzles().end());
  return all;
}

Puzzle without_push(Puzzle puzzle) {
  puzzle.setup.rules.push = false;
  return puzzle;
}

/// Makes the people's moves of the solution through `apply`, after a while spent reading the hint.
PuzzleStatus play_by_hand(const Puzzle& puzzle, int slowness) {
  PuzzleRun run{puzzle};
  const auto pass = [&](int ticks) {
    for (; ticks > 0 && run.status() == PuzzleStatus::playing; --ticks) run.run_tick();
  };
  pass(10 * ticks_per_second);
  int tick = 0;
  for (const Step& step : puzzle.solution) {
    const auto* act = std::get_if<Act>(&step.deed);
    if (act == nullptr || !puzzle.people.contains(act->seat)) continue;
    pass((step.tick - std::exchange(tick, step.tick)) * slowness);
    run.apply(act->seat, act->action);
  }
  pass(10 * ticks_per_second);
  return run.status();
}

std::multiset<std::string> placeholders_in(const std::string& text) {
  std::multiset<std::string> names;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    names.insert(text.substr(open + 1, text.find('}', open) - open - 1));
  }
  return names;
}

}  // namespace

TEST_CASE("the ids that progress is saved under stay as they are") {
  Words ids;
  for (const Puzzle& puzzle : puzzles_and_lessons()) ids.push_back(puzzle.id);
  CHECK(ids == Words{"tutorial/move",     "tutorial/push",   "tutorial/chain",    "tutorial/refused",
                     "tutorial/gears",    "tutorial/lift",   "tutorial/together", "tutorial/delivery",
                     "puzzles/nudge",     "puzzles/train",   "puzzles/parting",   "puzzles/leg-up",
                     "puzzles/gear",      "puzzles/hamster", "puzzles/hook",      "puzzles/split",
                     "puzzles/ramrod",    "puzzles/drawer",  "puzzles/swap",      "puzzles/crane",
                     "puzzles/clockwork", "puzzles/pinwheel"});
}

TEST_CASE("every puzzle and lesson has a title, and a hint that names only actions") {
  for (const Puzzle& puzzle : puzzles_and_lessons()) {
    CAPTURE(puzzle.id);
    CHECK(!puzzle.title.in("en").empty());
    CHECK(!puzzle.hint.in("en").empty());
    for (const std::string& name : placeholders_in(puzzle.hint.in("en"))) CHECK(from_keyword<Action>(name));
  }
}

TEST_CASE("every solution reaches its goal, as a demonstration and at half its pace by hand") {
  for (const Puzzle& puzzle : puzzles_and_lessons()) {
    CAPTURE(puzzle.id);
    CHECK(puzzle.people.size() <= 2);
    CHECK(status_of_solution(puzzle) == PuzzleStatus::solved);
    CHECK(play_by_hand(puzzle, 2) == PuzzleStatus::solved);
  }
}

TEST_CASE("no lesson is solved by its partner alone") {
  for (Puzzle lesson : tutorial_lessons()) {
    CAPTURE(lesson.id);
    std::erase_if(lesson.solution, [&](const Step& step) {
      const auto* act = std::get_if<Act>(&step.deed);
      return act != nullptr && lesson.people.contains(act->seat);
    });
    CHECK(play_by_hand(lesson, 1) == PuzzleStatus::playing);
  }
}

TEST_CASE("every puzzle's solution fails with push off") {
  for (const Puzzle& puzzle : built_in_puzzles()) {
    CAPTURE(puzzle.id);
    CHECK(status_of_solution(without_push(puzzle)) == PuzzleStatus::failed);
  }
}

TEST_CASE("every puzzle clears its rows as a plain recording too") {
  for (const Puzzle& puzzle : built_in_puzzles()) {
    CAPTURE(puzzle.id);
    Game game{puzzle.setup};
    for (const Step& step : puzzle.solution) {
      game.run_until(step.tick);
      game.apply(step.deed);
    }
    CHECK(game.lines() == puzzle.goal.rows);
  }
}

TEST_CASE("nothing at all solves a puzzle with push off") {
#ifdef NDEBUG
  const std::size_t count = built_in_puzzles().size();
#else
  const std::size_t count = 10;  // without optimisation the last ones take a minute
#endif
  for (const Puzzle& puzzle : std::span{built_in_puzzles()}.first(count)) {
    CAPTURE(puzzle.id);
    CHECK_FALSE(search_exhaustively(without_push(puzzle)).solvable);
  }
}

TEST_CASE("the search finds a way where there is one") {
  for (const Puzzle& puzzle : std::span{built_in_puzzles()}.first(3)) {
    CAPTURE(puzzle.id);
    CHECK(search_exhaustively(puzzle).solvable);
  }
  Puzzle with_more_lifts = without_push(built_in_puzzles().at(3));
  with_more_lifts.setup.rules.max_lifts = 4;
  CHECK(search_exhaustively(with_more_lifts).solvable);
}

TEST_CASE("check-puzzle tells an author whether the solution works") {
  const std::string text = read_file(INTERLACE_SOURCE_DIR "/common/content/puzzles/01-nudge.jsonl");
  const TempDir folder;
  const Finished good = run({server_program, "check-puzzle", folder.write("good.jsonl", text)});
  CHECK(good.status == 0);
  CHECK(good.out == "Nudge: the solution reaches the goal, and fails with push off\n");

  const Finished bad = run(
      {server_program, "check-puzzle", folder.write("bad.jsonl", text.substr(0, text.find("{\"tick\"")))});
  CHECK(bad.status == 1);
  CHECK_THAT(bad.err, Catch::Matchers::EndsWith("bad.jsonl: the solution does not reach the goal\n"));
}

}  // namespace interlace::test
