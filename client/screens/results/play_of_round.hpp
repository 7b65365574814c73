#pragma once

#include <string>
#include "client/draw/board_scene.hpp"
#include "client/screens/app.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {

/// The best seconds of the round that has ended, and the way to its whole replay.
class PlayOfRound {
 public:
  /// How far it has got.
  struct Loop {
    std::string round;
    BoardScene scene;
    Time began;
    std::size_t shown = 0;  // of its states
  };

  /// `final_board` is shown until the play has come, or if none does.
  PlayOfRound(App& app, BoardScene& final_board) : app_(&app), final_board_(&final_board) {}

  void show(const ResultsPass& pass, const Rect& area);
  /// "Watch the replay", unless the server has none to give.
  void show_replay_button(const ResultsPass& pass, const Rect& area) const;

 private:
  App* app_;
  BoardScene* final_board_;
  Loop loop_;
};

}  // namespace interlace
