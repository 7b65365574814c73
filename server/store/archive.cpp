#include "server/store/archive.hpp"

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

constexpr std::size_t most_waiting_writes = 8192;
constexpr std::uintmax_t megabyte = 1'000'000;

}  // namespace

Archive::Archive(const ArchiveConfig& config, std::function<void(Error)> warn)
    : most_round_bytes(config.replay_limit_mb == 0
                           ? UINTMAX_MAX
                           : std::max(config.replay_limit_mb, config.longest_round_mb) * megabyte),
      warnings(std::move(warn)),
      keeper(config.folder, config.replay_limit_mb * megabyte, warnings),
      writer(config.folder, warnings),
      thread(most_waiting_writes) {}

}  // namespace interlace
