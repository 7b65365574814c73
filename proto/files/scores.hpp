#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/view.hpp"

// High scores and the results of rounds, as values; see docs/files.md.

namespace interlace {

inline constexpr int score_table_size = 10;

/// How a round ended.
struct RoundResult {
  bool finished = false;   // otherwise it was abandoned
  std::int64_t score = 0;  // the round's, or in versus the best seat's
  int lines = 0;
  std::vector<std::string> names;    // of all who were there at the end
  std::vector<std::string> winners;  // in versus
  bool bots = false;

  bool operator==(const RoundResult&) const = default;
};

RoundResult result_of(const View& last, bool had_bots);

struct ScoreEntry {
  std::string date;                // of the start, in UTC: 2026-01-31T20:15:00Z
  std::vector<std::string> names;  // everyone, or in versus the winners
  std::int64_t score = 0;
  int lines = 0;
  int ticks = 0;
  bool bots = false;
  std::string replay;  // a file name in the replay folder; empty if the round could not be recorded

  bool operator==(const ScoreEntry&) const = default;
};

/// The best rounds under the same rules with the same number of players, best first.
struct ScoreTable {
  Rules rules;
  int players = 1;  // the most who were in the round at once
  std::vector<ScoreEntry> entries;

  bool operator==(const ScoreTable&) const = default;
};

/// The message that follows a round: the table that it competed in.
struct HighScores {
  std::vector<ScoreEntry> entries;
  std::optional<int> rank;  // of this round, from 1, if it is among them

  bool operator==(const HighScores&) const = default;
};

/// What a data folder holds.
struct StoredScores {
  std::vector<ScoreTable> tables;      // the one with the latest entry first
  std::optional<std::string> problem;  // a sentence for a person
};

/// A round that is over, with what decides its table.
struct ScoredRound {
  Rules rules;
  int players = 1;
  ScoreEntry entry;
};

bool belongs_in(const ScoredRound& round, const ScoreTable& table);

/// The greater, the higher in its table: the points, or with a goal the time that was saved.
std::int64_t merit_of(const Rules& rules, const ScoreEntry& entry);

/// Enters the round in its table if it has points, reached any goal and is good enough, below its equals.
/// That table then comes first, and a new one beyond the thousandth takes the place of another.
HighScores enter_score(std::vector<ScoreTable>& tables, const ScoredRound& round);

}  // namespace interlace
