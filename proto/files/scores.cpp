#include "proto/files/scores.hpp"

#include <algorithm>
#include <ranges>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

/// A host can change the rules for ever, and each table keeps replays from being removed.
constexpr std::size_t most_tables = 1000;

/// In ticks, up to a minute. Tables that took no time to make go first, so a flood of them evicts no real
/// one.
int play_in(const ScoreTable& table) {
  int ticks = 0;
  for (const ScoreEntry& entry : table.entries) ticks = std::min(ticks + entry.ticks, 60 * ticks_per_second);
  return ticks;
}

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

bool belongs_in(const ScoredRound& round, const ScoreTable& table) {
  return round.players == table.players && round.rules == table.rules;
}

std::int64_t merit_of(const Rules& rules, const ScoreEntry& entry) {
  return rules.goal_rows ? max_ticks - entry.ticks : entry.score;
}

HighScores enter_score(std::vector<ScoreTable>& tables, const ScoredRound& round) {
  const Rules& rules = round.rules;
  const bool counts = round.entry.score != 0 && (!rules.goal_rows || reaches_goal(rules, round.entry.lines));
  const auto merit = [&](const ScoreEntry& entry) { return merit_of(rules, entry); };
  auto table = std::ranges::find_if(tables, [&](const ScoreTable& it) { return belongs_in(round, it); });
  if (table == tables.end()) {
    if (!counts) return {};
    if (tables.size() >= most_tables)
      tables.erase(std::ranges::min_element(std::views::reverse(tables), {}, play_in).base() - 1);
    table = tables.insert(tables.end(), {round.rules, round.players, {}});
  }
  std::vector<ScoreEntry>& entries = table->entries;
  const auto place = std::ranges::upper_bound(entries, merit(round.entry), std::greater{}, merit);
  const int rank = static_cast<int>(place - entries.begin()) + 1;
  if (rank > score_table_size || !counts) return {entries, std::nullopt};
  entries.insert(place, round.entry);
  if (entries.size() > score_table_size) entries.pop_back();
  std::rotate(tables.begin(), table, table + 1);
  return {tables.front().entries, rank};
}

}  // namespace interlace
