#include "server/store/replay_writer.hpp"

#include <system_error>
#include <utility>

#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"

namespace interlace {

ReplayWriter::ReplayWriter(const std::filesystem::path& data_folder, DiskWarnings& warnings)
    : folder_(replay_folder(data_folder)), warnings_(&warnings) {}

void ReplayWriter::begin(const Setup& setup, const std::string& date) {
  replay_ = {};
  // A number is not used again once its file has been removed, or the newest would pass for the oldest.
  const int number = date == last_name_.date ? last_name_.number + 1 : 1;
  try {
    NewFile& file = replay_.file.emplace(folder_, replay_stem(date), std::string{replay_extension}, number);
    last_name_ = {date, file.number()};
    replay_.path = file.path();
    replay_.claim = FileLock::try_take(file.path());
    file.write(encode_header(setup, date, file.path().filename().string()));
    last_sync_ = platform::now();
  } catch (const std::system_error& error) {
    const std::filesystem::path headless = std::exchange(replay_, {}).path;
    std::error_code ignored;
    remove(headless, ignored);
    warnings_->note_failure(error.what());
  }
}

void ReplayWriter::append(const std::string& lines) {
  if (!replay_.file) return;
  try {
    replay_.file->write(lines);
    if (platform::now() - last_sync_ < 900ms) return;
    replay_.file->sync();
    last_sync_ = platform::now();
  } catch (const std::system_error& error) {
    replay_.file.reset();
    warnings_->note_failure(error.what());
  }
}

WrittenReplay ReplayWriter::finish(const std::optional<std::string>& last_line) {
  if (last_line) append(*last_line);
  replay_.whole = last_line && replay_.file;
  return std::exchange(replay_, {});
}

}  // namespace interlace
