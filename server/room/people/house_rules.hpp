#pragma once

#include "common/game/hall.hpp"

namespace interlace {

/// What the host has decided for the whole room.
struct HouseRules {
  bool host_only = false;
  bool open = false;  // to any address
  CrowdRules crowd;
  bool listed = false;
  bool locked = false;
  bool chat = true;
  bool spectators_muted = false;
  bool stages_open = false;

  bool is_hall() const { return crowd.table_size > 0; }
  /// Whether starting, pausing and resetting are the host's alone.
  bool is_host_in_control() const { return host_only || is_hall(); }
};

}  // namespace interlace
