#include "proto/scores.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// A host can change the rules for ever, and each table keeps replays from being removed.
constexpr std::size_t most_tables = 1000;

}  // namespace

RoundResult result_of(const View& last, bool had_bots) {
  const bool versus = last.rules.mode == Mode::versus;
  RoundResult result{last.phase == Phase::over, versus ? 0 : last.score, last.lines, {}, {}, had_bots};
  for (const SeatView& seat : last.seats) {
    if (seat.state == SeatState::benched) continue;
    result.names.push_back(seat.name);
    if (!versus || seat.score < result.score) continue;
    if (seat.score > result.score) result.winners.clear();
    result.score = seat.score;
    if (result.finished) result.winners.push_back(seat.name);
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
