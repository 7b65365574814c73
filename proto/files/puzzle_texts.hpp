#pragma once

#include <string_view>
#include <vector>

namespace interlace {

/// A file of examples/puzzles, examples/tutorial or examples/stages.
struct PuzzleText {
  std::string_view folder;
  std::string_view stem;
  std::string_view text;
};

/// In the order of their names. The build writes this function from puzzle_texts.cpp.in.
std::vector<PuzzleText> puzzle_texts();

}  // namespace interlace
