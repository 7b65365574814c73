#include <algorithm>

#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

class Cog final : public Thing {
 public:
  bool is_pinned() const override { return true; }
  bool takes(Action move) const override { return move == Action::cw || move == Action::ccw; }

  /// Each turn adds to the time, up to that of three.
  void note_pushed(Game& game, Crate& cog, SeatSet by) const override {
    constexpr int most_turns = 3;
    for (Fixture& gate : game.fixtures()) {
      if (gate.kind != ThingKind::gate || gate.wire != cog.wire) continue;
      const int left = std::clamp(gate.until - game.tick(), 0, (most_turns - 1) * cog.ticks);
      gate.until =
          std::max(gate.until, game.tick() + left + cog.ticks + head_start(game.crew_at(gate.columns.first)));
      gate.by = by;
    }
  }
};

}  // namespace

const Thing& cog_thing() {
  static const Cog thing;
  return thing;
}

}  // namespace interlace
