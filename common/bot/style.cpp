#include "common/bot/style.hpp"

#include "common/game/mode.hpp"

namespace interlace {

int action_gap(Strength strength) {
  // Twelve ticks would put six actions into a second that begins and ends with one.
  constexpr auto gaps = std::to_array({26, 13, 8});
  return gaps.at(static_cast<std::size_t>(strength));
}

Style style_of(Strength strength, const Rules& rules, Habit habit) {
  Style style;
  style.habit = habit;
  style.drops = rules.hard_drop;
  style.action_gap = action_gap(strength);
  if (rules.pieces.built_in() != BuiltInSet::tetromino) {
    // Larger shapes cannot be laid without holes, so what counts is keeping the holes to few rows.
    style.stack = {.row_edge = 90,
                   .column_edge = 172,
                   .hole = 236,
                   .burial = 16,
                   .well = 52,
                   .holed_row = 533,
                   .height = 79,
                   .cleared = 42};
    style.action_cost = 15;
  }
  if (has_winners(rules)) {
    // Nobody is given way to, and the piece that completes a row earns most.
    style.crossing_bot = style.crossing_person = 0;
    style.row_gain = 500;
    style.action_cost *= 2;
    style.shoves = rules.push && strength != Strength::easy;
  }
  if (has_crates(rules)) {
    // Time spent on a better place is time that a crate does not get.
    style.action_cost = 60;
  }
  if (strength == Strength::easy) {
    style.holds = false;
    style.whim = 300;
  }
  if (strength == Strength::hard) {
    style.looks_ahead = style.slams = true;
    style.joins_in = has_teams(rules);
    style.safe_depth = 0;
  }
  if (habit == Habit::novice) style.holds = style.lifts = style.drops = false;
  return style;
}

int lifts_left(const View& view, const SeatView& seat, const Style& style) {
  return style.lifts ? view.rules.max_lifts.value_or(height_range.max) - seat.lifts : 0;
}

}  // namespace interlace
