#pragma once

#include <cstdint>
#include <filesystem>
#include <map>

#include "server/store/replay_name.hpp"

namespace interlace {

/// Keeps the recordings that the program has written within a size. It remembers the folder, so a quick round
/// does not cost a look at every file. That takes about half a KiB for each.
class ReplayLimit {
 public:
  /// 0 is no limit.
  ReplayLimit(std::filesystem::path data_folder, std::uintmax_t bytes);

  /// Takes note of a recording that has just ended.
  void add(const std::filesystem::path& latest);
  /// Removes recordings, oldest first, until the limit holds. Floods, which hold more actions than people can
  /// make, go before all others, and never push one out. It spares the latest, those that high scores point
  /// to and those being written, and does nothing while another program has the folder. Throws
  /// std::system_error.
  void make_room();
  /// How often it has read the whole folder.
  int surveys() const { return surveys_; }

 private:
  struct Replay {
    std::filesystem::path path;
    std::uintmax_t bytes = 0;
    bool is_flood = false;
  };

  void survey();
  void note(const std::filesystem::path& path, const std::map<ReplayAge, Replay>& known = {});
  void remove_oldest();

  std::filesystem::path data_folder_;
  std::uintmax_t limit_;
  std::map<ReplayAge, Replay> replays_;
  std::filesystem::path latest_;
  std::uintmax_t total_ = 0;
  std::uintmax_t since_survey_ = 0;
  int surveys_ = 0;
};

}  // namespace interlace
