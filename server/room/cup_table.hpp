#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/files/cup_file.hpp"
#include "server/room/roster.hpp"

namespace interlace {

/// Who has how many points in a cup. They belong to the person, who may leave and return to another seat.
class CupTable {
 public:
  explicit CupTable(const std::vector<CupEntry>& entries = {});

  /// Gives everyone who has a seat their line, under the name that they have now.
  void follow(const Roster& roster);
  void unseat(Seat seat);
  /// Gives out the points for the places of a finished round.
  void score(const View& view);

  /// Best first.
  std::vector<CupStanding> standings() const;
  /// Of those who have points.
  std::vector<CupEntry> entries() const;

 private:
  struct Row {
    CupEntry entry;
    std::string look;  // of the name
    std::optional<Seat> seat;
  };

  Row* left_under(const std::string& look);
  Row* left_by(Seat seat, const Roster& roster);
  void drop_spare_rows();

  std::vector<Row> rows_;  // best first
};

}  // namespace interlace
