#pragma once

#include <deque>
#include <optional>
#include <string>

#include "client/model/match.hpp"
#include "client/screens/demo/demo_player.hpp"

namespace interlace {

/// Shows the people at this window what they have not met, and which pieces are theirs. Before a round the
/// server has everyone watch; a latecomer watches alone, while the round goes on.
class Introduction {
 public:
  Introduction(App& app, Match& match) : app_(&app), match_(&match) {}

  /// True if it now looks different.
  bool update(Time now);
  /// True if the press was for it alone. A latecomer's first move closes it, and is played too.
  bool handle(const InputEvent& event, bool is_move, Time now);
  /// Whether it stands in place of the round.
  bool hides_round() const { return !shown_.empty() && own_.empty(); }
  void show(Ui& ui);

 private:
  void begin(Time now);
  bool may_skip() const;
  void skip();

  App* app_;
  Match* match_;
  DemoPlayer player_;
  bool has_begun_ = false;       // in this round
  std::deque<std::string> own_;  // that a latecomer has yet to see to their end
  std::string shown_;
  Time shown_since_;
};

/// Each local player's piece and name, and in a game of teams their side, in the middle of the area.
void draw_who_is_here(Ui& ui, const Rect& area, const Match& match);

}  // namespace interlace
