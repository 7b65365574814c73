#include "server/store/replay_limit.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <utility>

#include "common/system/file_lock.hpp"
#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "server/store/replay_end.hpp"
#include "server/store/score_file.hpp"

namespace interlace {
namespace {

/// A file takes whole blocks of the disk, and counting them bounds the number of files too.
constexpr std::uintmax_t block_bytes = 4096;
/// Other programs and people change the folder, so it is read again after this share of the limit is written.
constexpr std::uintmax_t surveys_per_limit = 16;

/// About 20 actions, which no player keeps up for a round.
constexpr std::uintmax_t most_bytes_per_player_second = 800;
/// Room for a header and a result. Rounds this small need hours to fill the folder, however quick they are.
constexpr std::uintmax_t never_a_flood_bytes = 16 << 10;

bool is_flood(const std::filesystem::path& path, std::uintmax_t bytes) {
  if (bytes <= never_a_flood_bytes) return false;
  try {
    std::ifstream in = open_to_read(path, platform::open_shared_file);
    const std::size_t at_start = RecordingReader{in, path.filename().string()}.setup().players.size();
    const ReplayEnd end = read_end(in);
    const std::size_t players = std::max(at_start, end.result ? end.result->names.size() : 0);
    const auto seconds = static_cast<std::uintmax_t>(end.tick / ticks_per_second);
    return bytes > never_a_flood_bytes + (players * seconds * most_bytes_per_player_second);
  } catch (const FileError&) {
    return false;
  }
}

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
  const std::map<ReplayAge, Replay> known = std::exchange(replays_, {});
  total_ = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator file{replay_folder(data_folder_), error}, end; file != end;
       file.increment(error)) {
    note(file->path(), known);
  }
  since_survey_ = 0;
  ++surveys_;
}

void ReplayLimit::note(const std::filesystem::path& path, const std::map<ReplayAge, Replay>& known) {
  const auto age = age_of_replay(path.filename().string());
  if (!age || !is_own_replay(path)) return;
  std::error_code error;
  const std::uintmax_t size = file_size(path, error);
  if (error) return;
  const std::uintmax_t bytes = (size + block_bytes - 1) / block_bytes * block_bytes;
  const auto before = known.find(*age);
  const bool is_unchanged = before != known.end() && before->second.bytes == bytes;
  const Replay replay{path, bytes, is_unchanged ? before->second.is_flood : is_flood(path, size)};
  total_ -= std::exchange(replays_[*age], replay).bytes;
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
  const auto is_removed = [&](const Replay& replay) {
    if (replay.path == latest_ || pointed_to.contains(replay.path.filename().string())) return false;
    if (is_own_replay(replay.path)) {
      std::error_code error;
      if (!FileLock::try_take(replay.path) || !remove(replay.path, error)) return false;
    }
    total_ -= replay.bytes;
    return true;
  };
  std::erase_if(replays_, [&](const auto& it) {
    return it.second.is_flood && total_ > limit_ && is_removed(it.second);
  });
  std::uintmax_t spared_floods = 0;
  for (const auto& [age, replay] : replays_) spared_floods += replay.is_flood ? replay.bytes : 0;
  std::erase_if(replays_, [&](const auto& it) {
    return !it.second.is_flood && total_ - spared_floods > limit_ && is_removed(it.second);
  });
}

}  // namespace interlace
