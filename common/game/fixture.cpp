#include "common/game/fixture.hpp"

namespace interlace {

std::vector<Cell> cells_of(const Fixture& fixture) {
  std::vector<Cell> cells;
  for (int row = fixture.row; row < fixture.row + fixture.height; ++row) {
    for (int col = fixture.columns.first; col < fixture.columns.last; ++col) cells.push_back({row, col});
  }
  return cells;
}

}  // namespace interlace
