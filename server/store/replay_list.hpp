#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proto/files/scores.hpp"
#include "server/store/replay_name.hpp"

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

/// The newest recordings of the replay folder, newest first. It reads only the two ends of each file, so a
/// fault in the middle shows when that is opened. A folder that is missing or unreadable has none.
std::vector<ReplaySummary> list_replays(const std::filesystem::path& data_folder, std::size_t most = 1000);

}  // namespace interlace
