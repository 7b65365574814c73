#include <algorithm>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

std::int64_t top_score(const GameView& view) {
  std::int64_t best = 0;
  for (const SeatView& seat : view.seats) best = std::max(best, seat.score);
  return best;
}

Text headline_for(SeatSet winners, const GameView& view) {
  const auto name = [&](int index) {
    return Text::name(view.find(*std::next(winners.begin(), index))->name);
  };
  if (winners.size() == 1) return Text::of("{} wins!", name(0));
  if (winners.size() == 2) return Text::of("A tie: {}, {}", name(0), name(1));
  return Text::counted("A tie: {} player", "A tie: {} players", winners.size());
}

/// Everyone for themselves: the most points win.
class VersusMode final : public GameMode {
 public:
  bool has_winners() const override { return true; }

  Text goal(const Rules& rules) const override {
    const auto limit = rules.time_limit_ticks;
    return limit ? Text::of("Whoever has the most points after {} wins.", clock_label(*limit))
                 : Text::of("Whoever has the most points at the end wins.");
  }

  std::vector<Figure> figures(const GameView& view) const override {
    return {{.label = Text::of("Score"), .format = FigureFormat::own_score, .tone = "accent"},
            {.label = Text::of("Top score"),
             .format = FigureFormat::score,
             .value = top_score(view),
             .tone = "accent"},
            {.label = Text::of("Place"), .format = FigureFormat::own_place, .aside = true}};
  }

  Outcome outcome(const GameView& view) const override {
    const std::int64_t best = top_score(view);
    Outcome outcome{.details = GameMode::outcome(view).details, .festive = best > 0};
    // A handicap can win a round, but not a place among the high scores.
    const auto plain_score = [](const SeatView& seat) { return seat.score / (1 + seat.handicap); };
    for (const SeatView& seat : view.seats) outcome.score = std::max(outcome.score, plain_score(seat));
    for (const SeatView& seat : view.seats) {
      if (seat.state == SeatState::benched || seat.score < best) continue;
      outcome.winners.insert(seat.seat);
      if (best > 0 && plain_score(seat) == outcome.score) outcome.scorers.insert(seat.seat);
    }
    outcome.headline = best > 0 ? headline_for(outcome.winners, view) : Text::of("Nobody scored");
    if (best > 0) outcome.figure = score_label(best);
    return outcome;
  }
};

}  // namespace

const GameMode& versus_mode(const Rules& /*rules*/) {
  static const VersusMode mode;
  return mode;
}

}  // namespace interlace
