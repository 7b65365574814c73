#pragma once

#include <fmt/format.h>

#include "proto/files/recording.hpp"
#include "proto/files/score_tables.hpp"
#include "server/store/score_file.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

inline Setup ana_alone() {
  return {{}, 1, {{0, "Ana"}}, {}};
}

inline ScoreEntry entry_with(std::int64_t score, const std::string& name = "Ana") {
  return {"2026-01-31T20:15:00Z", {name}, score, 1, 60, false, ""};
}

inline SavedScores save_score(const TempDir& data, const ScoredRound& round) {
  return save_scores(data.path(), {round}, 60s);
}

inline std::string sample_scores() {
  const ScoreEntry best{"2026-01-31T20:15:00Z",      {"Ana", "波"}, 4200, 12, 9000, false,
                        "2026-01-31T20-15-00Z.jsonl"};
  return encode_scores({{{}, 2, {best, entry_with(300)}}});
}

/// The `number`-th recording of one second, as the program would have written it.
inline std::filesystem::path write_replay(const TempDir& data, int number, const std::string& steps = "") {
  const std::string name =
      fmt::format("2026-01-31T20-15-00Z{}.jsonl", number > 1 ? std::to_string(-number) : "");
  return data.write("replays/" + name, encode_header(ana_alone(), "2026-01-31T20:15:00Z", name) + steps);
}

}  // namespace interlace::test
