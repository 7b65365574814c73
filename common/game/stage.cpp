#include "common/game/stage.hpp"

namespace interlace {

bool is_rock(const SharedStage& stage, Cell cell) {
  if (!stage || cell.row >= stage->bay.height()) return false;
  return stage->bay.at({cell.row, cell.col % stage->bay.width()}) != Tile::empty;
}

void lay_rock(const SharedStage& stage, Board& board) {
  if (!stage) return;
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      if (is_rock(stage, {row, col})) board.set({row, col}, Tile::unowned);
    }
  }
}

std::vector<int> rows_to_clear(const SharedStage& stage, const Board& board, Columns section) {
  std::vector<int> rows = board.full_rows(section);
  if (!stage) return rows;
  for (int row = 0; !rows.empty() && row <= rows.back(); ++row) {
    for (int col = section.first; col < section.last; ++col) {
      if (is_rock(stage, {row, col})) std::erase_if(rows, [&](int full) { return full >= row; });
    }
  }
  return rows;
}

}  // namespace interlace
