#include "client/desktop/replays/replay_list.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "server/store/replay_end.hpp"

namespace interlace {
namespace {

/// Libraries disagree on the name of this conversion, so it goes by the distance of the two clocks' epochs.
std::time_t since_1970(std::filesystem::file_time_type time) {
  using std::chrono::floor;
  using std::chrono::milliseconds;
  using std::chrono::seconds;
  const auto distance = floor<milliseconds>(std::chrono::system_clock::now().time_since_epoch()) -
                        floor<milliseconds>(decltype(time)::clock::now().time_since_epoch());
  return static_cast<std::time_t>(
      (floor<seconds>(time.time_since_epoch()) + std::chrono::round<seconds>(distance)).count());
}

ReplayAge age_of_file(const std::filesystem::directory_entry& file) {
  if (auto age = age_of_replay(file.path().filename().string())) return std::move(*age);
  std::error_code error;
  const auto written = file.last_write_time(error);
  return {utc_date(error ? 0 : since_1970(written))};
}

ReplaySummary summary_of(const std::filesystem::path& path, const std::string& date) {
  ReplaySummary summary;
  summary.path = path;
  summary.date = date;
  try {
    std::ifstream in = open_to_read(path, platform::open_shared_file);
    const RecordingReader reader{in, path.filename().string()};
    summary.rules = reader.setup().rules;
    for (const auto& [seat, name] : reader.setup().players) summary.players.push_back(clean_name(name));
    const JsonValue* played = reader.header().find("date");
    if (played != nullptr && played->is<std::string>()) {
      const auto age = age_of_replay(replay_stem(played->text()) + std::string{replay_extension});
      if (age) summary.date = age->date;
    }
    ReplayEnd end = read_end(in);
    summary.ticks = end.tick;
    summary.result = std::move(end.result);
  } catch (const FileError& error) {
    summary.problem = error.what();
  }
  return summary;
}

}  // namespace

std::vector<ReplaySummary> list_replays(const std::filesystem::path& data_folder, std::size_t most) {
  std::vector<std::pair<ReplayAge, std::filesystem::path>> files;
  std::error_code error;
  for (std::filesystem::directory_iterator file{replay_folder(data_folder), error}, end; file != end;
       file.increment(error)) {
    if (file->path().extension() == replay_extension && file->is_regular_file(error)) {
      files.emplace_back(age_of_file(*file), file->path());
    }
  }
  std::ranges::sort(files, std::greater{});
  files.resize(std::min(files.size(), most));
  std::vector<ReplaySummary> summaries;
  for (const auto& [age, path] : files) {
    // A renamed file's header may date it earlier than the file system does.
    ReplaySummary summary = summary_of(path, age.date);
    const auto place =
        std::ranges::upper_bound(summaries, summary.date, std::greater{}, &ReplaySummary::date);
    summaries.insert(place, std::move(summary));
  }
  return summaries;
}

}  // namespace interlace
