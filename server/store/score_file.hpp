#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "proto/files/scores.hpp"

// The high scores of a data folder, which several programs may share. None of these throws for a bad disk.

namespace interlace {

struct StoredScores {
  std::vector<ScoreTable> tables;      // the one with the latest entry first
  std::optional<std::string> problem;  // a sentence for a person
  bool keep_off = false;               // the file could not be read and is still there, so it is not written
};

/// A missing file is no problem. A broken one is kept aside under another name, and reported this once.
StoredScores load_scores(const std::filesystem::path& data_folder);

struct SavedScore {
  HighScores table;                         // with the round in it, even if that could not be saved
  std::optional<std::string> problem;       // as from `load_scores`
  std::optional<std::string> disk_failure;  // the cause
};

SavedScore save_score(const std::filesystem::path& data_folder, const Rules& rules, int players,
                      const ScoreEntry& entry);

/// Text that holds the name of every replay that a high score points to, even from a scores file that is
/// broken or newer. Nothing if that cannot be known. The caller holds the data folder's lock.
std::optional<std::string> text_of_all_scores(const std::filesystem::path& data_folder);

}  // namespace interlace
