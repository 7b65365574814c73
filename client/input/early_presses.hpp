#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/input/input_event.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// Turns and holds that were pressed while their player had no piece. Each waits for the next piece while its
/// key is held, or for a moment if it was only tapped.
class EarlyPresses {
 public:
  /// Other controls are not kept. A later turn replaces an earlier one.
  void keep(Binding binding, const std::string& key, Time now);
  void follow_release(const InputEvent& event);
  /// One whose player now has a piece. A hold comes first, so that the turn is for the piece that stays.
  std::optional<Binding> take_due(const std::function<bool(Layout)>& has_piece, Time now);

 private:
  struct Kept {
    Binding binding;
    std::string key;
    Time pressed;
    bool held = true;
  };

  std::vector<Kept> kept_;
};

}  // namespace interlace
