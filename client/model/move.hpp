#pragma once

#include "client/settings/controls.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// What a local player's key asks of their piece.
struct Move {
  Layout layout = Layout::alone;
  Action action = Action::left;
  bool slides = false;  // an instant repeat
};

/// How often a slide's action is to be played now. It crosses free cells at once, but pushes one step at a
/// time, and does not press a piece into the ground, which under some rules would lock it.
int steps_of_slide(const View& view, Seat seat, Action action);

}  // namespace interlace
