#include "client/desktop/replays/guest_replay.hpp"

#include <fmt/format.h>

#include <ctime>
#include <sstream>

#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "server/store/replay_limit.hpp"

namespace interlace {
namespace {

constexpr const char* guest_replay_name = "the server's recording";
/// A few lines can ask for a day of play.
constexpr Duration longest_check = 20s;
constexpr std::time_t seconds_per_day = 86'400;

struct CheckedReplay {
  Setup setup;
  std::string date;
  std::string steps;
};

std::string date_in(const JsonValue& header) {
  const JsonValue* date = header.find("date");
  return date != nullptr && date->is<std::string>() ? date->text() : std::string{};
}

/// One from the future would outlast all later rounds under the limit.
std::string believable(const std::string& date) {
  const std::time_t now = std::time(nullptr);
  const auto age = age_of_replay(replay_stem(date) + std::string{replay_extension});
  return age && age->date <= utc_date(now + seconds_per_day) ? age->date : utc_date(now);
}

CheckedReplay checked_replay(const std::string& text) {
  std::istringstream in{text};
  RecordingReader reader{in, guest_replay_name};
  CheckedReplay replay{reader.setup(), believable(date_in(reader.header()))};
  Game game{replay.setup};
  const Time deadline = platform::now() + longest_check;
  const auto approach = [&](const Step& step) {
    while (game.tick() < step.tick && !game.over()) {
      if (platform::now() > deadline) throw BadValue{"it takes too long to play through"};
      game.run_until(std::min(step.tick, game.tick() + ticks_per_second));
    }
  };
  while (const auto step = reader.play_next(game, approach)) {
    if (!std::holds_alternative<Wait>(step->deed)) replay.steps += encode_step(*step);
  }
  if (reader.warning() || !reader.result()) throw FileError{guest_replay_name, "is cut short"};
  replay.steps += encode_result(game.tick(), *reader.result());
  return replay;
}

/// The host's own file has marks of time between its steps, and may not have its end yet.
bool holds_same_round(const std::filesystem::path& path, const CheckedReplay& replay) {
  std::ifstream file{path, std::ios::binary};
  std::istringstream steps{replay.steps};
  std::string line;
  if (!std::getline(file, line) ||
      line + '\n' != encode_header(replay.setup, replay.date, path.filename().string())) {
    return false;
  }
  for (std::string step; std::getline(file, line) && !file.eof();) {
    const bool marks_time = line.find(',') == std::string::npos;
    if (!marks_time && (!std::getline(steps, step) || step != line)) return false;
  }
  return true;
}

/// The highest number among the rounds of that second, or nothing if one of them is this round.
std::optional<int> last_number_beside(const std::filesystem::path& folder, const CheckedReplay& replay) {
  int last = 0;
  for (const auto& file : std::filesystem::directory_iterator{folder}) {
    const auto age = age_of_replay(file.path().filename().string());
    if (!age || age->date != replay.date) continue;
    if (file.is_regular_file() && holds_same_round(file.path(), replay)) return std::nullopt;
    last = std::max(last, age->number);
  }
  return last;
}

}  // namespace

bool keep_guest_replay(const ArchiveConfig& config, const std::string& text) {
  const CheckedReplay replay = checked_replay(text);
  const std::filesystem::path folder = replay_folder(config.folder);
  make_folder(folder);
  std::filesystem::path path;
  {
    // Another window may be keeping the same round.
    const auto lock = FileLock::try_take(folder, 5s);
    if (!lock) {
      throw std::system_error{std::make_error_code(std::errc::device_or_resource_busy),
                              "cannot lock " + folder.string()};
    }
    const auto last = last_number_beside(folder, replay);
    if (!last) return false;
    const std::string suffix = *last > 0 ? fmt::format("-{}", std::int64_t{*last} + 1) : "";
    path = folder / (replay_stem(replay.date) + suffix + std::string{replay_extension});
    replace_file(path, encode_header(replay.setup, replay.date, path.filename().string()) + replay.steps);
  }
  ReplayLimit limit{config.folder, std::uintmax_t{1'000'000} * config.replay_limit_mb};
  limit.add(path);
  limit.make_room();
  return true;
}

}  // namespace interlace
