#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/workshop/stage_check.hpp"
#include "proto/files/scores.hpp"

// The messages of docs/protocol.md that are about stages which people have made.

namespace interlace {

inline constexpr std::size_t max_stage_text = std::size_t{64} << 10U;
/// In characters. With every one of them escaped, it still fits a line.
inline constexpr int stage_text_part = 2500;
inline constexpr int max_shelf_stages = 60;
inline constexpr int max_offers = 32;

/// The beginning of the `text` of the next OpenStage or OfferStage, if that is too long for one line.
struct StageText {
  std::string text;

  bool operator==(const StageText&) const = default;
};

struct OpenStage {
  std::string text;               // of a file or a link
  std::optional<std::string> id;  // in its place: on the shelf, or the name of one that is built in

  bool operator==(const OpenStage&) const = default;
};

struct OfferStage {
  std::string text;

  bool operator==(const OfferStage&) const = default;
};

struct AnswerOffer {
  std::string id;
  bool accepted = true;

  bool operator==(const AnswerOffer&) const = default;
};

struct ListShelf {
  bool operator==(const ListShelf&) const = default;
};

struct ChooseStage {
  std::string id;

  bool operator==(const ChooseStage&) const = default;
};

struct RenameStage {
  std::string id;
  std::string title;

  bool operator==(const RenameStage&) const = default;
};

struct RemoveStage {
  std::string id;

  bool operator==(const RemoveStage&) const = default;
};

/// On the stage of the room's rules.
struct TryBots {
  bool operator==(const TryBots&) const = default;
};

/// The answer to OpenStage.
struct StageReport {
  SharedStage stage;                 // none if it cannot be read
  std::optional<std::string> fault;  // then
  int line = 0;                      // of that, if it has one
  std::string link;                  // what follows the workshop's URL
  std::vector<StageProblem> problems;
  bool can_be_won = false;

  bool operator==(const StageReport&) const = default;
};

/// A stage as a lobby lists it.
struct StageCard {
  std::string id;
  Translations title;
  Translations hint;
  std::string harbour;
  std::vector<std::string> picture;  // the bay's rows, with `*` for a crate, `=` a thing and `_` a dock
  int stars = 0;
  std::vector<ScoreEntry> scores;
  bool may_change = false;  // the room's host
  std::string from;         // of an offer

  bool operator==(const StageCard&) const = default;
};

struct ShelfList {
  std::vector<StageCard> stages;
  std::vector<std::string> faults;  // each names a file and its cause

  bool operator==(const ShelfList&) const = default;
};

/// For the host.
struct Offers {
  std::vector<StageCard> offers;

  bool operator==(const Offers&) const = default;
};

struct BotRun {
  int bots = 1;
  int percent = 0;  // of the crates, delivered
  int stars = 0;
  bool finished = true;  // otherwise it was stopped at a limit

  bool operator==(const BotRun&) const = default;
};

/// The answer to TryBots, after each run.
struct BotRuns {
  std::vector<BotRun> runs;
  std::vector<int> suggested;  // a percentage for each star; none unless the bots have delivered something
  bool done = false;

  bool operator==(const BotRuns&) const = default;
};

}  // namespace interlace
