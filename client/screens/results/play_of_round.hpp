#pragma once

#include <string>

#include "client/draw/board_scene.hpp"
#include "client/ui/ui.hpp"

namespace interlace {

struct MatchContext;

/// How far the play of the round has got.
struct PlayLoop {
  std::string round;
  BoardScene scene;
  Time began;
  std::size_t shown = 0;  // of its states
};

/// The play of the round in a loop, under its caption. The final board until that has come, or if none does.
void show_play_of_round(Ui& ui, const Rect& area, MatchContext& context);
/// "Watch the replay", unless the server has none to give.
void show_replay_button(Ui& ui, const Rect& area, MatchContext& context);
/// A guest keeps the recordings that have come. A host has them already.
void keep_recordings(MatchContext& context, bool is_guest);

}  // namespace interlace
