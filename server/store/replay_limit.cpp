#include "server/store/replay_limit.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <utility>

#include "common/system/file_lock.hpp"
#include "server/store/score_file.hpp"

namespace interlace {
namespace {

/// A file takes whole blocks of the disk, and counting them bounds the number of files too.
constexpr std::uintmax_t block_bytes = 4096;
/// Other programs and people change the folder, so it is read again after this share of the limit is written.
constexpr std::uintmax_t surveys_per_limit = 16;

/// The program writes a file's name into its header, so a copy or a renamed file is somebody's own.
bool is_own_replay(const std::filesystem::path& path) {
  std::error_code error;
  if (!is_regular_file(symlink_status(path, error))) return false;
  std::string start(128, '\0');
  std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
  return start.find(R"("file":")" + path.filename().string() + '"') != std::string::npos;
}

std::set<std::string_view> quoted_replay_names(std::string_view text) {
  constexpr std::size_t longest_stem = 40;
  std::set<std::string_view> names;
  for (auto at = text.find(replay_extension); at != std::string_view::npos;
       at = text.find(replay_extension, at + 1)) {
    const std::size_t length = std::min(at, longest_stem);
    const std::string_view tail = text.substr(at - length, length + replay_extension.size());
    names.insert(tail.substr(tail.rfind('"') + 1));
  }
  return names;
}

}  // namespace

ReplayLimit::ReplayLimit(std::filesystem::path data_folder, std::uintmax_t bytes)
    : data_folder_(std::move(data_folder)), limit_(bytes) {}

void ReplayLimit::add(const std::filesystem::path& latest) {
  latest_ = latest;
  if (limit_ > 0) note(latest);
}

void ReplayLimit::make_room() {
  if (limit_ == 0) return;
  if (surveys_ == 0 || since_survey_ > limit_ / surveys_per_limit) survey();
  if (total_ > limit_) remove_oldest();
}

void ReplayLimit::survey() {
  replays_.clear();
  total_ = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator file{replay_folder(data_folder_), error}, end; file != end;
       file.increment(error)) {
    note(file->path());
  }
  since_survey_ = 0;
  ++surveys_;
}

void ReplayLimit::note(const std::filesystem::path& path) {
  const auto age = age_of_replay(path.filename().string());
  if (!age || !is_own_replay(path)) return;
  std::error_code error;
  const std::uintmax_t size = file_size(path, error);
  if (error) return;
  const std::uintmax_t bytes = (size + block_bytes - 1) / block_bytes * block_bytes;
  total_ -= std::exchange(replays_[*age], {path, bytes}).bytes;
  total_ += bytes;
  since_survey_ += bytes;
}

void ReplayLimit::remove_oldest() {
  // A writer lets go of its file only after saving its score, for which it needs this lock.
  const auto folder_lock = FileLock::try_take(data_folder_, 500ms);
  if (!folder_lock) return;
  const auto scores = text_of_all_scores(data_folder_);
  if (!scores) return;
  const std::set<std::string_view> pointed_to = quoted_replay_names(*scores);
  std::erase_if(replays_, [&](const auto& entry) {
    const Replay& replay = entry.second;
    if (total_ <= limit_ || replay.path == latest_ || pointed_to.contains(replay.path.filename().string())) {
      return false;
    }
    if (is_own_replay(replay.path)) {
      std::error_code error;
      if (!FileLock::try_take(replay.path) || !remove(replay.path, error)) return false;
    }
    total_ -= replay.bytes;
    return true;
  });
}

}  // namespace interlace
