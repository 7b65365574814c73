#include "common/game/stage.hpp"

#include <algorithm>

namespace interlace {

namespace {

constexpr int wires_in_bay = 10;

Cell in_bay(const Stage& stage, Cell cell) {
  return {cell.row, cell.col % stage.bay.width()};
}

}  // namespace

Ground ground_at(const SharedStage& stage, Cell cell) {
  if (!stage || !stage->bay.contains(in_bay(*stage, cell))) return Ground::air;
  const Cell own = in_bay(*stage, cell);
  if (stage->bay.at(own) != Tile::empty) return Ground::rock;
  for (const Fixture& fixture : stage->fixtures) {
    if (fixture.contains(own)) return fixture.kind == ThingKind::gate ? Ground::gate : Ground::plate;
  }
  return std::ranges::binary_search(stage->water, own) ? Ground::water : Ground::air;
}

bool would_sink(const SharedStage& stage, const Piece& piece, const ShapeSet& shapes) {
  return stage && std::ranges::any_of(cells_of(piece, shapes), [&](Cell cell) {
           const Ground beneath = ground_at(stage, cell + Cell{1, 0});
           const Ground own = ground_at(stage, cell);
           return own == Ground::water || own == Ground::gate || beneath == Ground::plate ||
                  beneath == Ground::gate;
         });
}

std::vector<Fixture> fixtures_of(const Stage& stage, int width) {
  std::vector<Fixture> all;
  for (int bay = 0; bay < width / stage.bay.width(); ++bay) {
    const int by = bay * stage.bay.width();
    for (Fixture fixture : stage.fixtures) {
      fixture.columns = {fixture.columns.first + by, fixture.columns.last + by};
      fixture.wire += bay * wires_in_bay;
      all.push_back(fixture);
    }
  }
  return all;
}

std::vector<Crate> machines_of(const Stage& stage, int width) {
  std::vector<Crate> all;
  for (int bay = 0; bay < width / stage.bay.width(); ++bay) {
    for (Crate machine : stage.machines) {
      machine.piece.col += bay * stage.bay.width();
      machine.wire += bay * wires_in_bay;
      all.push_back(machine);
    }
  }
  return all;
}

void lay_out(const SharedStage& stage, Board& board) {
  if (!stage) return;
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      if (is_rock(stage, {row, col}) || std::ranges::binary_search(stage->rubble, in_bay(*stage, {row, col})))
        board.set({row, col}, Tile::unowned);
    }
  }
}

bool is_rock(const SharedStage& stage, Cell cell) {
  const Ground ground = ground_at(stage, cell);
  return ground != Ground::air && ground != Ground::water;
}

void lay_rock(const SharedStage& stage, Board& board) {
  if (!stage) return;
  for (int row = 0; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      if (ground_at(stage, {row, col}) == Ground::rock) board.set({row, col}, Tile::unowned);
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
