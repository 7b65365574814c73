#pragma once

#include "client/ui/ui.hpp"

namespace interlace {

struct MatchContext;

/// The play of the round in a loop, under its caption. The final board until that has come, or if none does.
void show_play_of_round(Ui& ui, const Rect& area, MatchContext& context);
/// "Watch the replay", unless the server has none to give.
void show_replay_button(Ui& ui, const Rect& area, MatchContext& context);

}  // namespace interlace
