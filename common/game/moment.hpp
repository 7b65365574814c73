#pragma once

#include <cstdint>
#include <optional>

#include "common/game/catalogue.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// Something in a round that is worth showing. docs/protocol.md says what each kind counts.
struct Moment {
  MomentKind kind{};
  std::optional<Seat> seat;
  Cell at;  // the middle of the board, for what concerns everyone
  std::int64_t count = 0;
  std::optional<Seat> other;
  std::optional<Team> team;

  bool operator==(const Moment&) const = default;
};

/// Null if nothing is said of it.
const CalloutEntry* callout_of(const Moment& moment);
/// These are empty if nothing is said of it.
Text callout_text(const Moment& moment, const GameView& view);
Text short_callout_text(const Moment& moment, const GameView& view);

}  // namespace interlace
