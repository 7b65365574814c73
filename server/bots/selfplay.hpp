#pragma once

#include <functional>
#include <vector>

#include "common/bot/bot_players.hpp"
#include "common/game/step.hpp"
#include "common/game/view.hpp"

namespace interlace {

struct Selfplay {
  int bots = 1;
  std::vector<Strength> strengths;  // dealt to the seats in turn; normal if there are none
  int ticks = 15 * 60 * ticks_per_second;
  Rules rules;
  std::uint32_t seed = 0;
  Trial trial;
  std::function<bool()> goes_on = [] { return true; };  // asked before each tick
};

Setup setup_of(const Selfplay& selfplay);

/// Plays a round among bots as a server would, but without waiting for the clock. Returns the last view.
View play_through(const Selfplay& selfplay, const std::function<void(const Step&)>& record);

}  // namespace interlace
