#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "proto/files/scores.hpp"

// The high scores of a data folder, which several programs may share. None of these throws for a bad disk.

namespace interlace {

/// A missing file is no problem. An older one is moved forward. Of a broken one a copy is kept, and it is
/// reported this once.
StoredScores load_scores(const std::filesystem::path& data_folder);

/// It changes no file, so that a broken one is still there for `load_scores` to report.
std::vector<ScoreTable> peek_at_scores(const std::filesystem::path& data_folder);

struct SavedScores {
  struct Placing {
    HighScores table;      // with the round in it, even if that could not be saved
    bool unsaved = false;  // it has a rank, and is not on the disk
  };

  std::vector<Placing> placings;            // one for each round
  std::optional<std::string> problem;       // as from `load_scores`
  std::optional<std::string> disk_failure;  // the cause
  bool locked_out = false;                  // another program had the folder for longer than `patience`
};

/// Enters the rounds in turn, with one reading and one writing for them all.
SavedScores save_scores(const std::filesystem::path& data_folder, const std::vector<ScoredRound>& rounds,
                        Duration patience);

/// Removes what a killed save has left, unless another program is saving.
void remove_score_drafts(const std::filesystem::path& data_folder);

/// Text that holds the name of every replay that a high score points to, even from a scores file that is
/// broken or newer. Nothing if that cannot be known. The caller holds the data folder's lock.
std::optional<std::string> text_of_all_scores(const std::filesystem::path& data_folder);

}  // namespace interlace
