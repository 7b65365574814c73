#pragma once

#include <optional>
#include <string>

#include "client/draw/canvas/palette.hpp"
#include "client/languages/translator.hpp"
#include "common/game/view.hpp"
#include "proto/files/scores.hpp"

namespace interlace {

/// How a round came out, in words.
struct Verdict {
  std::string headline;  // all of it, in one line
  std::string lead;      // where the celebration has a figure, what goes over it
  std::string figure;    // what arrives big
  std::string margin;    // under that, where someone has beaten someone
  std::string details;
  Color color = palette::accent;
  bool festive = false;
  std::optional<int> stars;
  SeatSet winners;           // if someone has beaten someone
  std::optional<Team> team;  // that won
};

Verdict verdict_of(const Translator& tr, const View& view);
/// Whether the round that ended in this view has beaten an earlier best, with a person's points in it.
bool is_new_high_score(const std::optional<HighScores>& scores, const View& view);

}  // namespace interlace
