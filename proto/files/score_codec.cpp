#include "proto/files/score_codec.hpp"

#include <string>
#include <vector>

namespace interlace {

namespace {

void tame_names(std::vector<std::string>& names) {
  if (names.size() > max_seats) names.resize(max_seats);
  for (std::string& name : names) name = clean_name(name);
}

bool is_bare_file_name(const std::string& name) {
  constexpr std::size_t longest = 255;
  return name.size() <= longest && name == printable(name) && !name.starts_with('.') &&
         name.find_first_of("/\\:") == std::string::npos;
}

}  // namespace

void make_safe(ScoreEntry& entry) {
  constexpr int longest_date = 32;
  entry.date = clean_name(entry.date, longest_date);
  tame_names(entry.names);
  if (!is_bare_file_name(entry.replay)) entry.replay.clear();
}

void make_safe(RoundResult& result) {
  tame_names(result.names);
  tame_names(result.winners);
}

}  // namespace interlace
