#pragma once

#include "common/game/field.hpp"

namespace interlace {

struct Attempt {
  PieceSet group;  // the actor, and every piece that it would push
  bool succeeds = true;
};

/// Works out who would move if the piece made this move, and whether all of them can. Moves nothing.
Attempt interlace(const Field& field, PieceId id, Action move);

}  // namespace interlace
