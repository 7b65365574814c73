#include "common/game/things/thing.hpp"

namespace interlace {

const Thing& crate_thing() {
  static const Thing thing;
  return thing;
}

}  // namespace interlace
