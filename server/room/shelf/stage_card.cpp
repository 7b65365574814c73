#include "server/room/shelf/stage_card.hpp"

#include "proto/json/rows.hpp"

namespace interlace {

StageCard card_of(const ShelvedStage& shelved) {
  const Stage& stage = *shelved.stage;
  StageCard card{shelved.id, stage.title, stage.hint, stage.harbour};
  for (int row = 0; row < stage.bay.height(); ++row) card.picture.push_back(row_text(stage.bay.row(row)));
  const auto paint = [&](const auto& cells, char mark) {
    for (const Cell cell : cells) card.picture[cell.row][cell.col] = mark;
  };
  paint(stage.water, '~');
  paint(stage.rubble, 'o');
  for (const Fixture& fixture : stage.fixtures) paint(cells_of(fixture), '=');
  for (const Crate& machine : stage.machines) paint(cells_of(machine.piece, crate_shapes()), '=');
  const StageCrate& first = stage.crates.front();
  for (int col = first.dock.first; col < first.dock.last; ++col) {
    int row = first.dock_row;
    while (stage.bay.is_free({row + 1, col})) ++row;
    card.picture[row][col] = '_';
  }
  paint(cells_of(first.piece, crate_shapes()), '*');
  return card;
}

}  // namespace interlace
