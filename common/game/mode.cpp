#include "common/game/mode.hpp"

namespace interlace {

bool has_winners(const Rules& rules) {
  return rules.mode == Mode::versus;
}

Outcome outcome_of(const View& view) {
  if (!has_winners(view.rules)) return {view.score, {}};
  Outcome outcome;
  for (const SeatView& seat : view.seats) {
    if (seat.state == SeatState::benched || seat.score < outcome.score) continue;
    if (seat.score > outcome.score) outcome = {seat.score, {}};
    outcome.winners.insert(seat.seat);
  }
  return outcome;
}

}  // namespace interlace
