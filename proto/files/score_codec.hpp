#pragma once

#include "proto/files/scores.hpp"
#include "proto/json/fields.hpp"

namespace interlace {

void describe(Of<ScoreEntry> /*tag*/, const auto& field) {
  field("date", &ScoreEntry::date);
  field("names", &ScoreEntry::names);
  field("score", &ScoreEntry::score);
  field("lines", &ScoreEntry::lines);
  field("ticks", &ScoreEntry::ticks, Spec{{0, max_ticks}});
  field("bots", &ScoreEntry::bots);
  field("replay", &ScoreEntry::replay);
}

void describe(Of<RoundResult> /*tag*/, const auto& field) {
  field("finished", &RoundResult::finished);
  field("score", &RoundResult::score);
  field("lines", &RoundResult::lines);
  field("names", &RoundResult::names);
  field("winners", &RoundResult::winners);
  field("bots", &RoundResult::bots);
}

/// For what has been read: these make text printable and bounded, and `replay` a bare file name or empty.
void make_safe(ScoreEntry& entry);
void make_safe(RoundResult& result);

}  // namespace interlace
