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
  if (!solution_works(puzzle)) throw FileError{file, "the solution does not reach the goal"};
  puzzle.setup.rules.push = false;
  std::cout << fmt::format("{}: the solution reaches the goal, {} with push off\n", puzzle.title.in("en"),
                           solution_works(puzzle) ? "even" : "and fails");
  return 0;
}

}  // namespace interlace
