#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "client/input/input_event.hpp"
#include "client/settings/settings.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// Turns keys into the local players' actions. Each player's held keys repeat on their own.
class PlayerInput {
 public:
  /// The action that a press stands for in one of the layouts. Releases are followed in any layout.
  std::optional<Binding> take(const InputEvent& event, std::span<const Layout> layouts,
                              const Settings& settings, Time now);
  /// The repeats that have come due, oldest first.
  std::vector<Binding> repeats(const Settings& settings, Time now);
  void release_all() { held_.clear(); }

 private:
  struct Held {
    Binding binding;
    std::string key;
    Time due;
  };

  bool is_overruled(const Held& held) const;

  std::vector<Held> held_;  // in the order in which they were pressed
};

}  // namespace interlace
