#include <algorithm>

#include "common/game/catalogue.hpp"
#include "common/game/mode.hpp"

// Everyone together, for one score or against the clock. The other modes start from this one.

namespace interlace {

Text GameMode::goal(const Rules& rules) const {
  const auto rows = rules.goal_rows;
  if (const auto limit = rules.time_limit_ticks) {
    return rows ? Text::counted("Clear {} row before {} is up.", "Clear {} rows before {} is up.", *rows,
                                clock_label(*limit))
                : Text::of("Score as many points as you can in {}.", clock_label(*limit));
  }
  return rows ? Text::counted("Clear {} row as fast as you can.", "Clear {} rows as fast as you can.", *rows)
              : Text::of("Clear rows for points, and last as long as you can.");
}

std::vector<Figure> GameMode::figures(const GameView& view) const {
  if (const auto rows = view.rules.goal_rows) {
    return {{.label = Text::of("Rows left"),
             .value = std::max(0, *rows - view.lines),
             .tone = "accent",
             .filled = 100 * std::min(view.lines, *rows) / *rows}};
  }
  std::vector figures{score_figure(Text::of("Score"), view.score)};
  if (game_entry(view.rules.preset).classic) figures.push_back(rows_figure(view));
  figures.push_back(level_figure(view));
  return figures;
}

Outcome GameMode::outcome(const GameView& view) const {
  Outcome outcome{.headline = view.in_round().size() == 1 ? Text::of("Score") : Text::of("Team score"),
                  .figure = score_label(view.score),
                  .details = Text::of("Round over · Rows: {} · Level: {} · Time: {}", view.lines, view.level,
                                      clock_label(view.tick)),
                  .festive = view.score > 0,
                  .score = view.score};
  for (const SeatView& seat : view.seats) {
    if (seat.score > 0) outcome.scorers.insert(seat.seat);
  }
  if (const auto rows = view.rules.goal_rows) {
    outcome.festive = reaches_goal(view.rules, view.lines);
    outcome.headline = outcome.festive ? Text::of("Sprint finished!")
                                       : Text::counted("{} row to go", "{} rows to go", *rows - view.lines);
    outcome.figure = outcome.festive ? stopwatch_label(view.tick) : "";
  }
  return outcome;
}

const GameMode& coop_mode(const Rules& /*rules*/) {
  static const GameMode mode;
  return mode;
}

}  // namespace interlace
