#pragma once

#include <compare>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace interlace {

inline constexpr std::string_view replay_extension = ".jsonl";

inline std::filesystem::path replay_folder(const std::filesystem::path& data_folder) {
  return data_folder / "replays";
}

/// 2026-01-31T20:15:00Z
std::string utc_date(std::time_t time);
/// 2026-01-31T20-15-00Z, which every file system takes.
std::string replay_stem(std::string date);

/// When a round began, as its file's name tells: STEM.jsonl, or STEM-2.jsonl for the second in that second.
struct ReplayAge {
  std::string date;
  int number = 1;

  auto operator<=>(const ReplayAge&) const = default;
};

/// Nothing for a name that the program would not choose.
std::optional<ReplayAge> age_of_replay(std::string_view file_name);

}  // namespace interlace
