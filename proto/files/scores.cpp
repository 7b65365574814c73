#include "proto/files/scores.hpp"

#include <algorithm>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

/// A host can change the rules for ever, and each table keeps replays from being removed.
constexpr std::size_t most_tables = 1000;

}  // namespace

RoundResult result_of(const View& last, bool had_bots) {
  const Outcome outcome = outcome_of(last);
  RoundResult result{last.phase == Phase::over, outcome.score, last.lines, {}, {}, had_bots};
  for (const Seat seat : last.in_round()) {
    result.names.push_back(last.find(seat)->name);
    if (result.finished && outcome.winners.contains(seat)) result.winners.push_back(result.names.back());
  }
  return result;
}

HighScores enter_score(std::vector<ScoreTable>& tables, const Rules& rules, int players,
                       const ScoreEntry& entry) {
  auto table = std::ranges::find_if(
      tables, [&](const ScoreTable& it) { return it.players == players && it.rules == rules; });
  if (table == tables.end()) {
    if (tables.size() >= most_tables) tables.pop_back();
    table = tables.insert(tables.end(), {rules, players, {}});
  }
  std::vector<ScoreEntry>& entries = table->entries;
  const auto place = std::ranges::upper_bound(entries, entry.score, std::greater{}, &ScoreEntry::score);
  const int rank = static_cast<int>(place - entries.begin()) + 1;
  if (rank > score_table_size) return {entries, std::nullopt};
  entries.insert(place, entry);
  if (entries.size() > score_table_size) entries.pop_back();
  std::rotate(tables.begin(), table, table + 1);
  return {tables.front().entries, rank};
}

}  // namespace interlace
