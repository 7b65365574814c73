#pragma once

#include <array>
#include <cstdint>

#include "common/game/rules.hpp"
#include "common/game/strength.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// What a bot dislikes in a stack of settled cells, as a cost for each.
struct StackCosts {
  int row_edge = 92;      // a filled cell beside an empty one
  int column_edge = 198;  // a filled cell above or below an empty one
  int hole = 131;         // an empty cell with a filled one somewhere above
  int burial = 16;        // a filled cell above a hole
  int well = 105;         // a cell of a shaft one column wide, counted again for each such cell above it
  int holed_row = 240;
  int height = 63;   // half a row of the place where the piece lands
  int cleared = 66;  // a gain: a cell of the piece that clears, times the rows
};

/// What a bot spends its time on. All but the first are for measuring the games with `selfplay`.
enum class Habit : std::uint8_t {
  both,
  haul,     // crates, and lets its pieces fall where they will
  stack,    // rows, and leaves crates alone
  spoil,    // pushes crates off course
  scatter,  // drops its pieces anywhere
  alone,    // never teams up: it leaves safes alone, and holds no plate for another
  novice    // is slow, and does not lift, hold or drop
};

constexpr auto keywords(Habit /*tag*/) {
  return std::to_array<std::string_view>({"both", "haul", "stack", "spoil", "scatter", "alone", "novice"});
}

/// All that makes one bot play unlike another.
struct Style {
  StackCosts stack;
  int action_gap = 13;  // in ticks
  int action_cost = 30;
  int crossing_bot = 40;      // for landing in a column where another bot's piece would
  int crossing_person = 600;  // the same for a person, who cannot change plans as quickly
  int shove_cost = 40;
  int row_gain = 0;  // for each row that its own piece completes
  int whim = 0;      // the most by which it misjudges a place
  bool holds = true;
  bool lifts = true;
  bool drops = true;
  bool shoves = false;
  bool looks_ahead = false;  // to where its next piece could go
  Habit habit = Habit::both;
  int safe_depth = 2;     // the columns by which a gold crate should be within its own ground
  bool slams = false;     // a gold crate, once it is there
  bool joins_in = false;  // with a friend whom a rival opposes
};

/// The least number of ticks between two actions of a bot.
int action_gap(Strength strength);
/// A novice's, which is also how late its actions come.
inline constexpr int novice_gap = ticks_per_second / 2;

Style style_of(Strength strength, const Rules& rules, Habit habit = Habit::both);
int lifts_left(const View& view, const SeatView& seat, const Style& style);

}  // namespace interlace
