#include "common/game/crate.hpp"

#include <algorithm>

namespace interlace {

Columns columns_of(const Piece& piece, const ShapeSet& shapes) {
  const auto [left, right] =
      std::ranges::minmax(shapes[piece.shape].rotations[piece.rotation], {}, &Cell::col);
  return {piece.col + left.col, piece.col + right.col + 1};
}

bool is_within(const Piece& crate, Columns columns) {
  const Columns covered = columns_of(crate, crate_shapes());
  return columns.first <= covered.first && covered.last <= columns.last;
}

bool is_at_dock(const Crate& crate, const Piece& place) {
  return crate.dock && is_within(place, *crate.dock) && corner_of_crate(place).row >= crate.dock_row;
}

std::optional<Team> team_under(const Piece& crate, const std::vector<TeamStanding>& teams) {
  if (teams.size() != max_teams) return std::nullopt;
  const auto cells_over = [&](Team team) {
    return std::ranges::count_if(cells_of(crate, crate_shapes()), [&](Cell cell) {
      return std::ranges::any_of(teams[team].ground,
                                 [&](Columns ground) { return ground.contains(cell.col); });
    });
  };
  if (cells_over(0) == cells_over(1)) return std::nullopt;
  return cells_over(0) > cells_over(1) ? 0 : 1;
}

Piece crate_at(ShapeId shape, Cell corner, int rotation) {
  const Cell in_box = corner_of_crate({shape, 0, 0, rotation});
  return {shape, corner.row - in_box.row, corner.col - in_box.col, rotation};
}

Cell corner_of_crate(const Piece& crate) {
  return {cells_of(crate, crate_shapes()).front().row, columns_of(crate, crate_shapes()).first};
}

}  // namespace interlace
