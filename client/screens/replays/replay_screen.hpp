#pragma once

#include "client/screens/screens.hpp"
#include "proto/files/highlights.hpp"

namespace interlace {

struct LoadedReplay {
  Timeline timeline;
  Highlights highlights;
};

ScreenPtr loaded_replay_screen(App& app, LoadedReplay replay);

}  // namespace interlace
