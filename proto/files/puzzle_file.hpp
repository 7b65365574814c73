#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <vector>

#include "common/puzzle/puzzle.hpp"

namespace interlace {

/// These throw FileError. The text in the result is printable and bounded.
Puzzle read_puzzle(std::istream& in, const std::string& name);
Puzzle read_puzzle(const std::filesystem::path& path);

/// The files of common/content/puzzles, easiest first, as they were when the program was built.
const std::vector<Puzzle>& built_in_puzzles();
/// The files of common/content/tutorial, in order. A lesson's text is its `hint`.
const std::vector<Puzzle>& tutorial_lessons();

}  // namespace interlace
