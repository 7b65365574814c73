#include "server/room/yard/yard_plan.hpp"

#include <algorithm>
#include <array>

#include "common/game/catalogue.hpp"

namespace interlace {
namespace {

constexpr int places_in_bay = 8;
constexpr int rows_of_tier = 4;
/// The quay, the safe on it, and the air above that.
constexpr int rows_under_tiers = 5;
constexpr Columns yard_water{9, 15};
constexpr Columns yard_ship{10, 14};
constexpr int yard_crate_col = 4;
constexpr int yard_safe_col = 6;

int first_column_of_bay(int place) {
  return place / places_in_bay * yard_bay_width;
}

/// Of something so wide, which on the left of the first bay would have its corner in this column.
Cell corner_in_place(const GameView& yard, int place, int col, int width) {
  const int tier = place % places_in_bay / 2;
  return {yard.board.height() - rows_under_tiers - 2 - tier * rows_of_tier,
          first_column_of_bay(place) + (place % 2 == 0 ? col : yard_bay_width - col - width)};
}

Columns ship_of_bay(int first_col) {
  return {first_col + yard_ship.first, first_col + yard_ship.last};
}

Stage yard_stage(int height) {
  Stage stage{.name = "yard", .title = {{{"en", "Yard"}}}, .bay = Board{yard_bay_width, height}};
  for (Cell cell{height - 1, 0}; cell.col < yard_bay_width; ++cell.col)
    yard_water.contains(cell.col) ? stage.water.push_back(cell) : stage.bay.set(cell, Tile::unowned);
  stage.gravity_ticks = gravity_ticks_range.max;
  // A stage must list a crate. No tick runs in the yard, so this one never comes.
  stage.crates = {{.second = 1, .piece = crate_at(box_crate, {0, yard_crate_col}), .dock = yard_ship}};
  stage.stars.fill({.percent = 100});
  return stage;
}

}  // namespace

Cell yard_size(int places) {
  const int tiers = places > places_in_bay / 2 ? 4 : 2;
  return {rows_under_tiers + rows_of_tier * tiers,
          first_column_of_bay(std::max(0, places - 1)) + yard_bay_width};
}

View empty_yard(int places) {
  const auto [height, width] = yard_size(places);
  View yard;
  yard.is_yard = true;
  yard.phase = Phase::playing;
  yard.rules = with_stage(rules_of(game_of_stages()), SharedStage{yard_stage(height)});
  yard.rules.max_lifts.reset();
  yard.rules.hold = false;
  yard.rules.steals_and_assists = false;
  yard.board = Board{width, height};
  lay_out(yard.rules.stage, yard.board);
  yard.haul = Haul{.total = 1};
  yard.game = Shared{brief_of(yard.rules)};
  return yard;
}

int yard_lane(int place) {
  return first_column_of_bay(place);
}

Piece yard_piece(const GameView& yard, int place, Seat seat) {
  // These are all three cells by two.
  constexpr std::array names{"l", "s", "t", "j", "z"};
  const Piece piece{yard.rules.pieces.find(names.at(seat % names.size())).value()};
  const auto& cells = yard.rules.pieces[piece.shape].rotations.front();
  const Cell corner = corner_in_place(yard, place, 0, 3);
  return shifted(piece,
                 {corner.row - cells.front().row, corner.col - std::ranges::min(cells, {}, &Cell::col).col});
}

Crate yard_crate(const GameView& yard, int place, Seat owner) {
  return {.id = owner,
          .piece = crate_at(box_crate, corner_in_place(yard, place, yard_crate_col, 2)),
          .dock = ship_of_bay(first_column_of_bay(place)),
          .owner = owner};
}

Crate yard_safe(const GameView& yard, int bay) {
  const int first_col = bay * yard_bay_width;
  return {.piece = crate_at(box_crate, {yard.board.height() - 3, first_col + yard_safe_col}),
          .dock = ship_of_bay(first_col),
          .kind = ThingKind::safe,
          .weight = 2};
}

}  // namespace interlace
