#include "client/screens/match/play_of_round.hpp"

#include "client/screens/match/match_context.hpp"

namespace interlace {

void show_play_of_round(Ui& ui, const Rect& area, MatchContext& context) {
  Look look = context.look();
  look.local = {};
  context.scene.draw(ui.canvas, area.inset(5), context.match.view(), look, ui.now);
  if (context.scene.animating(ui.now)) ui.animate();
}

void show_replay_button(Ui& /*ui*/, const Rect& /*area*/, MatchContext& /*context*/) {}

}  // namespace interlace
