#pragma once

#include <filesystem>
#include <vector>

#include "client/model/replay_summary.hpp"
#include "server/store/replay_name.hpp"

namespace interlace {

/// The newest recordings of the replay folder, newest first. It reads only the two ends of each file, so a
/// fault in the middle shows when that is opened. A folder that is missing or unreadable has none.
std::vector<ReplaySummary> list_replays(const std::filesystem::path& data_folder, std::size_t most = 1000);

}  // namespace interlace
