#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

constexpr int ticks_for_a_stroke = 3;

/// It strikes out until it has gone its reach or is refused, and then goes home.
class Ram final : public Thing {
 public:
  bool is_pinned() const override { return true; }

  void run_tick(Game& game, Crate& ram) const override {
    if (game.tick() == ram.beat_at - ram_warning_ticks) game.report(RamWarned{ram.id});
    if (game.tick() >= ram.beat_at) {
      ram.beat_at += ram.ticks;
      ram.strikes = true;
    }
    if (game.tick() < ram.next_at || (!ram.strikes && ram.out == 0)) return;
    ram.next_at = game.tick() + ticks_for_a_stroke;
    if (ram.strikes && ram.out < ram.reach && game.drive(ram, ram.move)) {
      ++ram.out;
    } else if (ram.strikes) {
      ram.strikes = false;
    } else if (game.has_room_for(ram, opposite_of(ram.move)) && game.drive(ram, opposite_of(ram.move))) {
      --ram.out;
    }
  }
};

}  // namespace

const Thing& ram_thing() {
  static const Ram thing;
  return thing;
}

}  // namespace interlace
