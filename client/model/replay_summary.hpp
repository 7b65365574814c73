#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proto/files/scores.hpp"

namespace interlace {

/// What a list shows of a recording. Its text is printable and bounded.
struct ReplaySummary {
  std::filesystem::path path;
  std::string date;                  // in UTC, 2026-01-31T20:15:00Z: the round's, or else the file's
  std::vector<std::string> players;  // at the start
  Rules rules;
  int ticks = 0;
  std::optional<RoundResult> result;   // nothing while it is being written, or after a crash
  std::optional<std::string> problem;  // if set, only `path` and `date` are
};

}  // namespace interlace
