#pragma once

#include <string_view>
#include <vector>

#include "proto/files/scores.hpp"

// In format 1, release 2 kept the tables that release 1 would not have understood in a second file. The lines
// of both are read as today's are, since read_stored_rules knows what they leave out.

namespace interlace {

/// Lies beside scores.jsonl. It is removed once its tables are there.
inline constexpr std::string_view retired_scores_name = "scores.jsonl.extra";

/// Entries that have moved already are passed over, so that a move which a kill cut short can be made again.
std::vector<ScoreTable> with_retired_scores(std::vector<ScoreTable> tables, std::vector<ScoreTable> retired);

}  // namespace interlace
