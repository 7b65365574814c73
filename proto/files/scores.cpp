#include "proto/files/scores.hpp"

#include <algorithm>

#include "common/game/mode.hpp"

namespace interlace {

RoundResult result_of(const View& last, bool had_bots) {
  const Outcome outcome = outcome_of(last);
  RoundResult result{last.phase == Phase::over, outcome.score, last.lines, {}, {}, had_bots};
  for (const Seat seat : last.in_round()) {
    result.names.push_back(last.find(seat)->name);
    if (result.finished && outcome.winners.contains(seat)) result.winners.push_back(result.names.back());
  }
  return result;
}

bool belongs_in(const ScoredRound& round, const ScoreTable& table) {
  return round.players == table.players && round.rules == table.rules;
}

HighScores enter_score(std::vector<ScoreTable>& tables, const ScoredRound& round) {
  auto table = std::ranges::find_if(tables, [&](const ScoreTable& it) { return belongs_in(round, it); });
  if (table == tables.end()) {
    if (round.entry.score == 0) return {};
    table = tables.insert(tables.end(), {round.rules, round.players, {}});
  }
  std::vector<ScoreEntry>& entries = table->entries;
  const auto place = std::ranges::upper_bound(entries, round.entry.score, std::greater{}, &ScoreEntry::score);
  const int rank = static_cast<int>(place - entries.begin()) + 1;
  if (rank > score_table_size || round.entry.score == 0) return {entries, std::nullopt};
  entries.insert(place, round.entry);
  if (entries.size() > score_table_size) entries.pop_back();
  return {entries, rank};
}

}  // namespace interlace
