#include "common/game/debris.hpp"

#include <vector>

namespace interlace {
namespace {

std::vector<bool> supported_cells(const Board& board, const SharedStage& stage) {
  std::vector<bool> supported(board.index({board.height(), 0}));
  std::vector<Cell> to_visit;
  const auto reach = [&](Cell cell) {
    if (!board.contains(cell) || board.at(cell) == Tile::empty || supported[board.index(cell)]) return;
    supported[board.index(cell)] = true;
    to_visit.push_back(cell);
  };
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      if (row == board.height() - 1 || is_rock(stage, {row, col})) reach({row, col});
    }
  }
  while (!to_visit.empty()) {
    const Cell cell = to_visit.back();
    to_visit.pop_back();
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) reach(cell + step);
  }
  return supported;
}

}  // namespace

void drop_loose_cells(Board& board, const SharedStage& stage) {
  const std::vector<bool> supported = supported_cells(board, stage);
  for (int col = 0; col < board.width(); ++col) {
    int top = board.height();
    for (int row = board.height() - 1; row >= 0; --row) {
      const Tile tile = board.at({row, col});
      if (tile == Tile::empty) continue;
      top = supported[board.index({row, col})] ? row : top - 1;
      board.set({row, col}, Tile::empty);
      board.set({top, col}, tile);
    }
  }
}

void tear_down(Board& board, Columns lane, Tile obstacle, Tile builder, const SharedStage& stage) {
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      const Tile tile = board.at({row, col});
      const bool goes =
          tile == builder || (lane.contains(col) && (tile == obstacle || tile == Tile::unowned));
      if (goes && !is_rock(stage, {row, col})) board.set({row, col}, Tile::empty);
    }
  }
  drop_loose_cells(board, stage);
}

}  // namespace interlace
