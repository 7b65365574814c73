#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

class Gate final : public Thing {
 public:
  bool is_pinned() const override { return true; }

  void run_tick_in_place(Game& game, Fixture& gate) const override {
    bool is_held = false;
    for (const Fixture& plate : game.fixtures()) {
      if (plate.kind != ThingKind::plate || plate.wire != gate.wire || !plate.on) continue;
      gate.by = is_held ? gate.by | plate.by : plate.by;
      is_held = true;
    }
    PieceSet within;
    for (const Cell cell : gate.on ? cells_of(gate) : std::vector<Cell>{})
      within = within | game.field().covering(cell);
    // Whoever has opened the way has a hand in what goes through.
    for (const int id : within.crates) game.add_handlers(id, gate.by);
    if (const bool open = is_held || game.tick() < gate.until || !within.empty(); open != gate.on)
      game.swing(gate, open);
  }
};

}  // namespace

const Thing& gate_thing() {
  static const Gate thing;
  return thing;
}

}  // namespace interlace
