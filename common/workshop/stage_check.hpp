#pragma once

#include <optional>
#include <vector>

#include "common/base/text_key.hpp"
#include "common/game/stage.hpp"

namespace interlace {

/// Something that the author of a stage cannot have meant.
struct StageProblem {
  Text text;
  // Where in the bay, unless it is about the stars:
  std::optional<int> row;
  std::optional<int> col;
  std::optional<int> crate;  // its place among the stage's, which are in the order of their seconds

  bool operator==(const StageProblem&) const = default;
};

struct StageCheck {
  std::vector<StageProblem> problems;
  bool can_be_won = true;
};

/// It gives players the benefit of every doubt, so what it calls impossible is.
StageCheck check_stage(const SharedStage& stage);

}  // namespace interlace
