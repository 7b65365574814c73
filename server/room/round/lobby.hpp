#pragma once

#include "server/room/room_config.hpp"

namespace interlace {

/// The rules of the next round, at every table.
class Lobby {
 public:
  explicit Lobby(const RoomConfig& config)
      : rules_(config.rules), is_chosen_(config.rules_chosen || rules_ != Rules{}) {}

  const Rules& rules() const { return rules_; }
  bool is_chosen() const { return is_chosen_; }

  void choose(Rules rules);
  /// Until someone chooses: the first stage for a host who is shown a lobby, and otherwise the usual rules.
  void suggest(bool first_stage);

 private:
  Rules rules_;
  bool is_chosen_;
  bool suggests_stage_ = false;
};

}  // namespace interlace
