#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/files/cup_file.hpp"
#include "server/room/round/roster.hpp"

namespace interlace {

/// Who has how many points in a cup. They belong to the person, who may leave and return to another seat.
class CupTable {
 public:
  explicit CupTable(const std::vector<CupEntry>& entries = {});

  /// Gives everyone who has a seat their line, under the name that they have now.
  void follow(const Roster& roster);
  void unseat(Seat seat);
  /// Gives out the points for the places of a finished round. False if nobody is left who played it.
  bool score(const View& view);

  /// Best first.
  std::vector<CupStanding> standings() const;
  /// Of those who have points.
  std::vector<CupEntry> entries() const;

 private:
  struct Row {
    CupEntry entry;
    std::string look;  // of the name
    std::optional<Seat> seat;
    std::optional<Seat> taken_from;  // a seat that is being kept, and gets it back if its holder returns
    bool keeps_name = false;         // though the seat has had to add a number to it
  };

  Row* row_for(Seat seat, const Roster& roster);
  Row* kept_for_namesake(const Occupant& occupant, const Roster& roster);
  void follow_name(Row& row, const Occupant& occupant, const Roster& roster);
  Row* left_under(const std::string& look);
  Row* left_by(Seat seat, const Roster& roster);
  void drop_spare_rows();

  std::vector<Row> rows_;  // best first
};

}  // namespace interlace
