#pragma once

#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "proto/files/scores.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {

inline constexpr int scores_format = 1;

/// What one scores file holds. It is kept as it was read, so that what a later version wrote survives a save.
class ScoreSheet {
 public:
  ScoreSheet();
  /// Throws BadValue if the text is not JSON, or lacks its header.
  explicit ScoreSheet(std::istream& in);

  /// Of a later format, which may be read but not written.
  bool is_newer() const { return newer_; }
  /// The first thing that looks like a mistake, and not like the work of a later version.
  const std::optional<BadValue>& doubt() const { return doubt_; }
  /// The tables and entries that this version understands.
  std::vector<ScoreTable> tables() const;

  /// Enters a round that is among the best. Its table moves to the front.
  void enter(const ScoredRound& round);
  std::string text() const;

 private:
  struct Line {
    JsonValue json;
    std::optional<ScoreTable> table;  // with its entries in the order of the file
  };

  std::optional<ScoreTable> read_table(const JsonValue& json);
  std::optional<Rules> read_rules(const JsonValue& json);
  void check_spelling(const JsonValue& object, const std::vector<std::string_view>& known);
  void note(const BadValue& fault);
  std::vector<Line>::iterator line_for(const ScoredRound& round);

  JsonValue header_;
  std::vector<Line> lines_;
  bool newer_ = false;
  std::optional<BadValue> doubt_;
};

/// Joins the tables that have the same rules and number of players, and cuts each to its best ten. The one
/// with the latest entry comes first.
std::vector<ScoreTable> merged(std::vector<ScoreTable> tables);

}  // namespace interlace
