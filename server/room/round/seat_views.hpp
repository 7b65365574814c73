#pragma once

#include "common/game/step.hpp"
#include "server/room/people/seating.hpp"

namespace interlace {

/// The lobby: the board and the teams with which this round would begin.
View view_before(const Setup& setup);

/// For a seat of a finished round whose holder has left.
void show_leaver(SeatView& seat, PersonNumber person, std::optional<Strength> bot);

/// Adds what the game does not know of a seat.
void show_holder(SeatView& shown, const Seating::Holder& holder, Phase phase);
/// The same for all, and adds those seats whose holders are not in the game.
void show_holders(View& view, const Seating& seating, SeatSet in_round);

}  // namespace interlace
