#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "proto/wire/messages.hpp"

// Work on stages that a room hands out, since it takes time or the disk, and what comes back.

namespace interlace {

struct ShelvedStage {
  std::string id;
  SharedStage stage;
  std::string course;

  bool operator==(const ShelvedStage&) const = default;
};

/// What the data folder has.
struct ShelfContents {
  std::vector<ShelvedStage> stages;
  std::vector<std::string> faults;
  std::map<std::string, std::vector<ScoreEntry>> scores;  // the best, by course

  bool operator==(const ShelfContents&) const = default;
};

/// Ends in `Shelf::take_report`.
struct Examination {
  PersonNumber person = 0;
  bool is_offer = false;
  std::string text;
  SharedStage stage;  // in place of the text
};

/// Ends in `Shelf::take_runs`.
struct BotTrial {
  PersonNumber person = 0;
  SharedStage stage;
};

/// Puts a stage in the place of a file's. With no id it is added, and with no stage the file is removed. With
/// neither the folder is only read again. Ends in `Shelf::take_contents`, in every room.
struct ShelfChange {
  std::string id;
  SharedStage stage;
};

using ShelfErrand = std::variant<Examination, BotTrial, ShelfChange>;

}  // namespace interlace
