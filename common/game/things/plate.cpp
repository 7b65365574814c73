#include <algorithm>
#include <utility>

#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

class Plate final : public Thing {
 public:
  bool is_pinned() const override { return true; }

  void run_tick_in_place(Game& game, Fixture& plate) const override {
    PieceSet resting;
    for (int col = plate.columns.first; col < plate.columns.last; ++col)
      resting = resting | game.field().covering(Cell{plate.row - 1, col});
    const bool was_on = std::exchange(plate.on, !resting.empty());
    if (plate.on) plate.by = resting.seats;
    if (!was_on || plate.on) return;
    for (Fixture& gate : game.fixtures()) {
      if (gate.kind == ThingKind::gate && gate.wire == plate.wire)
        gate.until =
            std::max(gate.until, game.tick() + plate.ticks + head_start(game.crew_at(plate.columns.first)));
    }
  }
};

}  // namespace

const Thing& plate_thing() {
  static const Plate thing;
  return thing;
}

}  // namespace interlace
