#pragma once

#include "client/screens/match/room_parts.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {

/// Whether this window is offered the ways out of the results that take everyone along.
bool leads_results(const Match& match);

/// The ways on from a page of the results.
class ResultButtons {
 public:
  ResultButtons(Match& match, Ceremony& ceremony, LeaveRoom leave)
      : match_(&match), ceremony_(&ceremony), leave_(std::move(leave)) {}

  /// Leave and the turn of the page, from the left of the area.
  void show_turning(const ResultsPass& pass, Rect& area, float leave_width, float turn_width) const;
  /// The host's ways on, or a guest's "I am ready".
  void show_onward(Ui& ui, const Rect& area) const;

 private:
  Match* match_;
  Ceremony* ceremony_;
  LeaveRoom leave_;
};

}  // namespace interlace
