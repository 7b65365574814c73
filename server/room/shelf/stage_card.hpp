#pragma once

#include "server/room/shelf/errands.hpp"

namespace interlace {

/// With what the stage itself decides.
StageCard card_of(const ShelvedStage& shelved);

}  // namespace interlace
