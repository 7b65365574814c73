#include <algorithm>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

/// Everyone for themselves: the most points win.
class VersusMode final : public GameMode {
 public:
  bool has_winners() const override { return true; }

  Outcome outcome(const View& view) const override {
    Outcome outcome;
    std::int64_t best = 0;
    for (const SeatView& seat : view.seats) {
      if (seat.state == SeatState::benched) continue;
      // A handicap can win a round, but not a place among the high scores.
      outcome.score = std::max(outcome.score, seat.score / (1 + seat.handicap));
      if (seat.score > best) outcome.winners = {};
      best = std::max(best, seat.score);
      if (seat.score == best) outcome.winners.insert(seat.seat);
    }
    return outcome;
  }
};

}  // namespace

const GameMode& versus_mode() {
  static const VersusMode mode;
  return mode;
}

}  // namespace interlace
