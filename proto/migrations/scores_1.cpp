#include "proto/migrations/scores_1.hpp"

#include <algorithm>
#include <iterator>

#include "proto/files/score_tables.hpp"

namespace interlace {

std::vector<ScoreTable> with_retired_scores(std::vector<ScoreTable> tables, std::vector<ScoreTable> retired) {
  for (ScoreTable& old : retired) {
    const auto same = std::ranges::find_if(tables, [&](const ScoreTable& table) {
      return table.players == old.players && table.rules == old.rules;
    });
    if (same == tables.end()) continue;
    for (const ScoreEntry& entry : same->entries) {
      if (const auto moved = std::ranges::find(old.entries, entry); moved != old.entries.end())
        old.entries.erase(moved);
    }
  }
  std::ranges::move(retired, std::back_inserter(tables));
  return merged(std::move(tables));
}

}  // namespace interlace
