#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/input/input_event.hpp"
#include "client/model/move.hpp"
#include "client/settings/settings.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// What a fresh press stands for in the first of these layouts that has its key.
std::optional<Binding> binding_of(const InputEvent& event, std::span<const Layout> layouts,
                                  const Controls& controls);

/// The keys that the local players hold. Each player's repeat on their own.
class PlayerInput {
 public:
  /// `binding` is what the event stands for, if anything. Releases are followed in any layout.
  void take(const InputEvent& event, std::optional<Binding> binding, const Settings& settings, Time now);
  /// The repeats that have come due, oldest first.
  std::vector<Move> repeats(const Settings& settings, Time now);
  /// For while a menu has the keys: those that are still held afterwards go on.
  void stand_by(Time now);
  void release_all() { held_.clear(); }

 private:
  struct Held {
    Move move;
    std::string key;
    Time due;
  };

  bool is_overruled(const Held& held) const;

  std::vector<Held> held_;  // in the order in which they were pressed
};

}  // namespace interlace
