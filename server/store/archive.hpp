#pragma once

#include <filesystem>
#include <functional>

#include "common/system/worker.hpp"
#include "server/room/rate_limit.hpp"
#include "server/store/disk_warnings.hpp"
#include "server/store/replay_writer.hpp"
#include "server/store/score_keeper.hpp"

namespace interlace {

inline constexpr int max_replay_limit_mb = 1'000'000;

struct ArchiveConfig {
  std::filesystem::path folder;
  int replay_limit_mb = 200;   // in millions of bytes; 0 for no limit
  int longest_round_mb = 200;  // unless the limit is more, or there is none
};

/// A server's replays and scores, which each table's RoundRecorder adds to. The recordings have a thread that
/// does nothing else, so they never wait for a lock or for an earlier round's score.
struct Archive {
  /// `warn` is called on any thread.
  Archive(const ArchiveConfig& config, std::function<void(Error)> warn);

  int rounds = 0;  // that have begun
  RateLimit instant_rounds{1, 200};
  std::uintmax_t most_round_bytes;
  DiskWarnings warnings;
  ScoreKeeper keeper;
  ReplayWriter writer;  // on the thread
  Worker thread;
};

}  // namespace interlace
