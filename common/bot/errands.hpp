#pragma once

#include <optional>

#include "common/bot/style.hpp"
#include "common/game/field.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// Something that a bot is to see to: a crate to bring home, a cog to turn, or a plate to rest on.
struct Errand {
  const Crate* crate = nullptr;
  Columns target;               // where the crate should land
  std::optional<Seat> partner;  // who is pushing it already, and needs help against a rival
  const Fixture* plate = nullptr;
  const Fixture* door = nullptr;  // a gate through which the crate must be pushed
};

/// The shifts that would bring a crate wholly into the columns: negative ones go left.
int shifts_to(const Piece& crate, Columns target);

/// Shares out the work near this seat among its side, and returns its own share. Every bot reckons alike,
/// so they need not talk. A person is left the crates that they are about to take, or are pushing the right
/// way, and gets help with a safe or a gate.
std::optional<Errand> errand_for(const View& view, const Field& field, const SeatView& me,
                                 const Style& style);

}  // namespace interlace
