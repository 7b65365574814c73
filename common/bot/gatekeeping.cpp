#include "common/bot/gatekeeping.hpp"

#include <algorithm>
#include <vector>

namespace interlace {

bool presses(const Piece& piece, const ShapeSet& shapes, const Fixture& plate) {
  return std::ranges::any_of(cells_of(piece, shapes),
                             [&](Cell cell) { return plate.contains(cell + Cell{1, 0}); });
}

std::optional<Approach> way_to_plate(const View& view, const Field& field, const SeatView& me,
                                     const Fixture& plate, int lifts, bool drops) {
  const Piece piece = field.piece(me.seat);
  if (presses(piece, view.rules.pieces, plate)) return Approach{};
  const auto has_clear_fall = [&](Piece place) {
    for (; field.fits(place); ++place.row) {
      if (!field.has_room(me.seat, place)) return false;
    }
    return presses(shifted(place, {-1, 0}), view.rules.pieces, plate);
  };
  if (has_clear_fall(piece)) return Approach{drops ? Action::drop : Action::down, 1};

  std::vector<Piece> places;
  for (int rotation = 0; rotation < rotation_count; ++rotation) {
    for (int col = plate.columns.first - box_size; col < plate.columns.last; ++col) {
      // From where it is, or else from just above the plate.
      for (const int row : {piece.row, plate.row - box_size, plate.row - box_size + 1}) {
        if (const Piece place{piece.shape, row, col, rotation}; field.fits(place) && has_clear_fall(place))
          places.push_back(place);
      }
    }
  }
  return approach(field, me.seat, places, lifts);
}

}  // namespace interlace
