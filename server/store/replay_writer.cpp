#include "server/store/replay_writer.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"

namespace interlace {

ReplayWriter::ReplayWriter(const std::filesystem::path& data_folder, DiskWarnings& warnings)
    : folder_(replay_folder(data_folder)), warnings_(&warnings) {}

void ReplayWriter::begin(WrittenReplay& replay, const Setup& setup, const std::string& date) {
  ++unfinished_;
  // A number is not used again once its file has been removed, or the newest would pass for the oldest.
  const int number = date == last_name_.date ? last_name_.number + 1 : 1;
  try {
    NewFile& file = replay.file.emplace(folder_, replay_stem(date), std::string{replay_extension}, number);
    last_name_ = {date, file.number()};
    replay.path = file.path();
    replay.claim = FileLock::try_take(file.path());
    file.write(encode_header(setup, date, file.path().filename().string()));
    replay.last_sync = platform::now();
  } catch (const std::system_error& error) {
    const std::filesystem::path headless = std::exchange(replay, {}).path;
    std::error_code ignored;
    remove(headless, ignored);
    warnings_->note_failure(error.what());
  }
}

void ReplayWriter::append(WrittenReplay& replay, const std::string& lines) {
  if (!replay.file) return;
  try {
    replay.file->write(lines);
    // A disk manages only so many of these, however many rounds there are.
    if (platform::now() - replay.last_sync < 900ms * (1 + unfinished_ / 8)) return;
    replay.file->sync();
    replay.last_sync = platform::now();
  } catch (const std::system_error& error) {
    replay.file.reset();
    warnings_->note_failure(error.what());
  }
}

void ReplayWriter::finish(WrittenReplay& replay, const std::optional<std::string>& last_line) {
  if (last_line) append(replay, *last_line);
  replay.whole = last_line && replay.file;
  unfinished_ = std::max(0, unfinished_ - 1);
}

}  // namespace interlace
