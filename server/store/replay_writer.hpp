#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "common/game/step.hpp"
#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "server/store/disk_warnings.hpp"
#include "server/store/replay_name.hpp"

namespace interlace {

struct WrittenReplay {
  std::filesystem::path path;     // empty if no file could be made
  bool whole = false;             // it has every step, and the result
  std::optional<NewFile> file;    // open, and perhaps not yet safe from a power cut
  std::optional<FileLock> claim;  // keeps every program's size limit off it
  Time last_sync;
};

/// Writes the recordings of rounds. If the disk fails, a recording ends where it has got to.
class ReplayWriter {
 public:
  ReplayWriter(const std::filesystem::path& data_folder, DiskWarnings& warnings);

  void begin(WrittenReplay& replay, const Setup& setup, const std::string& date);
  void append(WrittenReplay& replay, const std::string& lines);
  /// Without a last line, the recording is not whole.
  void finish(WrittenReplay& replay, const std::optional<std::string>& last_line);

 private:
  std::filesystem::path folder_;
  DiskWarnings* warnings_;
  ReplayAge last_name_;
  int unfinished_ = 0;
};

}  // namespace interlace
