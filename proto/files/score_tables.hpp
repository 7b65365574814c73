#pragma once

#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "common/base/bad_value.hpp"
#include "proto/files/scores.hpp"

// The text of scores.jsonl.

namespace interlace {

inline constexpr int scores_format = 2;

struct ScoresRead {
  int format = scores_format;
  std::vector<ScoreTable> tables;
  std::optional<BadValue>
      doubt;  // the first thing that was passed over, and that writing the tables would lose
};

/// Throws LaterFormat, or BadValue if the text is not JSON or lacks its header.
ScoresRead read_scores(std::istream& in);
std::string encode_scores(const std::vector<ScoreTable>& tables);

/// Joins the tables that have the same rules and number of players, and cuts each to its best ten. The one
/// with the latest entry comes first.
std::vector<ScoreTable> merged(std::vector<ScoreTable> tables);

}  // namespace interlace
