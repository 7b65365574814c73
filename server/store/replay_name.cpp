#include "server/store/replay_name.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <limits>

#include "common/base/range.hpp"

namespace interlace {

std::string utc_date(std::time_t time) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time));
}

std::string replay_stem(std::string date) {
  std::ranges::replace(date, ':', '-');
  return date;
}

std::optional<ReplayAge> age_of_replay(std::string_view file_name) {
  constexpr std::string_view pattern = "0000-00-00T00:00:00Z";
  if (!file_name.ends_with(replay_extension)) return std::nullopt;
  file_name.remove_suffix(replay_extension.size());
  if (file_name.size() < pattern.size()) return std::nullopt;
  ReplayAge age{std::string{pattern}};
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == '0' && file_name[i] >= '0' && file_name[i] <= '9') age.date[i] = file_name[i];
  }
  if (!file_name.starts_with(replay_stem(age.date))) return std::nullopt;
  file_name.remove_prefix(pattern.size());
  if (file_name.empty()) return age;
  const auto number = parse_decimal(file_name.substr(1), {2, std::numeric_limits<int>::max()});
  if (file_name[0] != '-' || !number) return std::nullopt;
  age.number = static_cast<int>(*number);
  return age;
}

}  // namespace interlace
