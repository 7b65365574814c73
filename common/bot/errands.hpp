#pragma once

#include <optional>

#include "common/bot/style.hpp"
#include "common/game/field.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// A crate that a bot is to see to.
struct Errand {
  const Crate* crate = nullptr;
  Columns target;               // where it should land
  std::optional<Seat> partner;  // who is pushing it already, and needs help against a rival
};

/// Where this seat wants the crate to land.
Columns target_for(const View& view, const SeatView& seat, const Crate& crate, const Style& style);
/// The shifts that would bring a crate wholly into the columns: negative ones go left.
int shifts_to(const Piece& crate, Columns target);

/// Shares out the crates near this seat among its side, and returns its own share. Every bot reckons alike,
/// so they need not talk. A person is left the crates that they are about to take, or are pushing the right
/// way.
std::optional<Errand> errand_for(const View& view, const Field& field, const SeatView& me,
                                 const Style& style);

}  // namespace interlace
