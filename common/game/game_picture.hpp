#pragma once

#include <vector>

#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

struct PictureBeat {
  View view;
  std::vector<Event> events;
};

/// The moving picture on a game's card: the catalogue's script, played by the real rules.
const std::vector<PictureBeat>& picture_of(Preset preset);

}  // namespace interlace
