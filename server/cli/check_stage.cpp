#include <fmt/format.h>

#include <iostream>

#include "common/system/utf8_path.hpp"
#include "common/workshop/stage_check.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/pasted.hpp"
#include "server/cli/commands.hpp"
#include "server/workshop/stage_link.hpp"

namespace interlace {
namespace {

/// Its arguments are all numbers.
std::string sentence_of_problem(const Text& text) {
  std::string sentence = text.english;
  for (const TextArgument& argument : text.arguments)
    sentence.replace(sentence.find("{}"), 2, std::to_string(std::get<std::int64_t>(argument)));
  return sentence;
}

std::string place_of_problem(const StageProblem& problem, const Stage& stage) {
  if (!problem.row || !problem.col) return {};
  const std::string when =
      problem.crate ? fmt::format("second {}, ", stage.crates.at(*problem.crate).second) : "";
  return fmt::format("{}row {}, col {}: ", when, *problem.row, *problem.col);
}

}  // namespace

int check_stage_file(const std::string& file) {
  std::ifstream in = open_to_read(platform::utf8_path(file));
  SharedStage stage;
  reading_file(file, [&] { stage = stage_in(read_whole(in)); });
  const StageCheck check = check_stage(stage);
  for (const StageProblem& problem : check.problems)
    std::cout << located(file, 0, place_of_problem(problem, *stage) + sentence_of_problem(problem.text))
              << '\n';
  if (check.problems.empty()) std::cout << stage->title.in("en") << ": no problem was found\n";
  return check.can_be_won ? 0 : 1;
}

}  // namespace interlace
