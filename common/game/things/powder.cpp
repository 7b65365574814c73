#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

/// The square of the distance, in cells, to which a blast reaches.
constexpr int blast_reach = 10;
constexpr int farthest_blast = 3;

std::vector<Cell> cells_blasted_by(const Piece& powder, const Board& board) {
  std::vector<Cell> cells;
  for (const Cell from : cells_of(powder, crate_shapes())) {
    for (int row = -farthest_blast; row <= farthest_blast; ++row) {
      for (int col = -farthest_blast; col <= farthest_blast; ++col) {
        const Cell cell = from + Cell{row, col};
        if (row * row + col * col <= blast_reach && board.contains(cell)) cells.push_back(cell);
      }
    }
  }
  return cells;
}

class Powder final : public Thing {
 public:
  bool is_cargo() const override { return false; }

  bool lands_by_itself(Game& game, Crate& powder, bool /*slammed*/) const override {
    game.blow_up(powder, cells_blasted_by(game.field().piece(crate_piece(powder.id)), game.field().board()));
    return true;
  }
};

}  // namespace

const Thing& powder_thing() {
  static const Powder thing;
  return thing;
}

}  // namespace interlace
