#pragma once

#include <optional>
#include <string>
#include <vector>
#include "client/model/match.hpp"

namespace interlace {

struct RollLine {
  PersonNumber person = 0;
  std::vector<std::string> names;  // of its players; none for a spectator
  std::optional<Seat> seat;        // of the first
  bool bot = false;
  bool muted = false;
  bool present = true;
  bool left = false;
  std::optional<TableNumber> table;  // in a hall, in place of the seat

  bool operator==(const RollLine&) const = default;
};

/// The other people in the room, for the host. No line ever moves: newcomers go last and those who leave stay
/// listed, so that a click cannot hit someone who has slid under it.
class Roll {
 public:
  /// True if it has changed.
  bool follow(const Match& match);
  const std::vector<RollLine>& lines() const { return lines_; }

 private:
  RollLine& line_of(PersonNumber person);

  std::vector<RollLine> lines_;
};

/// The cup's lines that the host can hand over, since nobody is connected to them.
std::vector<CupStanding> unattended_lines(const Match& match);
std::vector<RosterEntry> names_to_approve(const Match& match);

}  // namespace interlace
