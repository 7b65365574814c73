#pragma once

#include <cstdint>
#include <optional>

#include "common/bot/style.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// The player of one seat. It plans afresh before each action, so whatever happens to its piece or to the
/// board, it makes the best of where it is. The same views give the same actions.
class Bot {
 public:
  explicit Bot(Seat seat) : seat_(seat) {}

  /// Nothing if it has no piece, or had best wait.
  std::optional<Action> decide(const View& view, const Style& style);

 private:
  Seat seat_;
  // Of the present piece:
  std::int64_t serial_ = -1;
  int actions_ = 0;
  bool has_spoiled_ = false;
};

}  // namespace interlace
