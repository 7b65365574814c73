#pragma once

#include <xkbcommon/xkbcommon-compose.h>

#include <memory>
#include <optional>
#include <string>

namespace interlace {

/// Dead keys and the Compose key, by the locale's table and the user's own.
class Compose {
 public:
  Compose();

  /// Nothing if the symbol is no part of a sequence. Empty until the sequence is whole.
  std::optional<std::string> take(xkb_keysym_t symbol);
  void forget();

 private:
  /// Null if the system has no table.
  std::unique_ptr<xkb_compose_state, decltype(&xkb_compose_state_unref)> state_{nullptr,
                                                                                xkb_compose_state_unref};
};

}  // namespace interlace
