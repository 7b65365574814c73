#pragma once

namespace interlace {

/// What the host has decided for the whole room.
struct HouseRules {
  bool host_only = false;
  bool open = false;  // to any address
  bool locked = false;
  bool chat = true;
  bool spectators_muted = false;
  bool stages_open = false;
};

}  // namespace interlace
