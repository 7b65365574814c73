#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

constexpr int cracks_that_break = 3;
/// Or a key that is held for a moment too long would break it.
constexpr int ticks_between_cracks = 15;

class Glass final : public Thing {
 public:
  void note_refused(Game& game, Crate& glass) const override {
    if (glass.cracks > 0 && game.tick() < glass.next_at) return;
    glass.next_at = game.tick() + ticks_between_cracks;
    game.report(Cracked{glass.id, ++glass.cracks});
    if (glass.cracks >= cracks_that_break) game.shatter(glass);
  }

  bool lands_by_itself(Game& game, Crate& glass, bool slammed) const override {
    if (slammed) game.shatter(glass);
    return slammed;
  }

  void note_blast(Game& game, Crate& glass) const override { game.shatter(glass); }
};

}  // namespace

const Thing& glass_thing() {
  static const Glass thing;
  return thing;
}

}  // namespace interlace
