#include <fmt/format.h>

#include <iostream>

#include "common/puzzle/puzzle_run.hpp"
#include "common/system/utf8_path.hpp"
#include "proto/files/puzzle_file.hpp"
#include "proto/json/json_file.hpp"
#include "server/cli/commands.hpp"

namespace interlace {

int check_puzzle(const std::string& file) {
  Puzzle puzzle = read_puzzle(platform::utf8_path(file));
  if (puzzle.warning) std::cerr << "interlace-server: " << *puzzle.warning << '\n';
  const std::string limit = fmt::format("the limit of {} moves", most_moves);
  const PuzzleStatus with_push = status_of_solution(puzzle);
  if (with_push == PuzzleStatus::failed) throw FileError{file, "the solution does not reach the goal"};
  if (with_push == PuzzleStatus::playing)
    throw FileError{file, "the solution does not reach the goal within " + limit};
  puzzle.setup.rules.push = false;
  const PuzzleStatus without = status_of_solution(puzzle);
  const std::string otherwise = without == PuzzleStatus::failed ? "and fails" : "and runs into " + limit;
  std::cout << fmt::format("{}: the solution reaches the goal, {} with push off\n", puzzle.title.in("en"),
                           without == PuzzleStatus::solved ? "even" : otherwise);
  return 0;
}

}  // namespace interlace
