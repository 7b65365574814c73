#pragma once

#include <cstdint>

#include "common/base/text_key.hpp"
#include "common/game/rules.hpp"
#include "common/game/seat.hpp"

namespace interlace {

/// A round has no more than this.
inline constexpr int max_awards = max_seats;
/// So many of the first are shown to everyone, and the rest only to their holders.
inline constexpr int announced_awards = 3;

struct Award {
  AwardKind kind = AwardKind::bully;
  Seat seat = 0;
  std::int64_t count = 0;  // of what the kind counts
  int place = 1;           // one more than the number of seats with a higher count

  bool operator==(const Award&) const = default;
};

Text award_title(const Award& award);
Text award_deed(const Award& award);

}  // namespace interlace
