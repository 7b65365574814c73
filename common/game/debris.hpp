#pragma once

#include "common/game/board.hpp"
#include "common/game/stage.hpp"

namespace interlace {

/// Takes the builder's cells off the board, and those that are `obstacle` or nobody's out of the lane. Then
/// every settled cell of the board that no chain of neighbours joins to the floor or to rock falls straight
/// down.
void tear_down(Board& board, Columns lane, Tile obstacle, Tile builder, const SharedStage& stage);

/// That last step alone.
void drop_loose_cells(Board& board, const SharedStage& stage);

}  // namespace interlace
