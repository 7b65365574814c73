#include "common/game/mode.hpp"

#include <algorithm>
#include <array>

namespace interlace {
namespace {

int first_rank_in(int count, int parts, int index) {
  return (index * count + parts - 1) / parts;
}

}  // namespace

int GameMode::width(const Rules& rules, int seats_at_start) const {
  return rules.width.value_or(std::max(20, box_size * seats_at_start));
}

int GameMode::lane(const Rules& /*rules*/, LanePlace place, int width) const {
  return lane_column(place.rank, place.count, width);
}

bool GameMode::is_over(const Rules& rules, const Standing& standing) const {
  return reaches_goal(rules, standing.lines) ||
         (rules.time_limit_ticks && standing.tick >= *rules.time_limit_ticks);
}

const GameMode& mode_of(const Rules& rules) {
  return mode_functions.at(static_cast<std::size_t>(rules.mode))(rules);
}

bool has_winners(const Rules& rules) {
  return mode_of(rules).has_winners();
}

bool has_teams(const Rules& rules) {
  return mode_of(rules).has_teams();
}

bool has_crates(const Rules& rules) {
  return mode_of(rules).has_crates();
}

Outcome outcome_of(const GameView& view) {
  return mode_of(view.rules).outcome(view);
}

int board_width(const Rules& rules, int seats_at_start) {
  return mode_of(rules).width(rules, seats_at_start);
}

Board first_board(const Rules& rules, int seats_at_start) {
  Board board{board_width(rules, seats_at_start), rules.height};
  lay_out(rules.stage, board);
  return board;
}

std::map<Seat, Team> deal_teams(const std::vector<Seat>& seats, const std::map<Seat, Team>& chosen) {
  std::map<Seat, Team> teams;
  std::array<int, max_teams> sizes{};
  for (const Seat seat : seats) {
    if (chosen.contains(seat)) ++sizes.at(teams[seat] = chosen.at(seat));
  }
  for (const Seat seat : seats) {
    if (!chosen.contains(seat)) ++sizes.at(teams[seat] = sizes[1] < sizes[0] ? 1 : 0);
  }
  return teams;
}

Figure score_figure(Text label, std::int64_t score) {
  return {.label = std::move(label), .format = FigureFormat::score, .value = score, .tone = "accent"};
}

Figure rows_figure(const GameView& view) {
  return {.label = Text::of("Rows"), .value = view.lines, .aside = true};
}

Figure level_figure(const GameView& view) {
  return {.label = Text::of("Level"), .value = view.level, .aside = true};
}

int hook_row(const Rules& rules) {
  // Below where pieces come in, so that they arrive beside it.
  return rules.hook_ticks ? std::min(7, rules.height / 2) : 0;
}

Columns part_of(int width, int parts, int index) {
  return {index * width / parts, (index + 1) * width / parts};
}

int share_of(int count, int parts, int index) {
  return first_rank_in(count, parts, index + 1) - first_rank_in(count, parts, index);
}

std::pair<int, LanePlace> spread(LanePlace place, int parts) {
  const int index = place.rank * parts / place.count;
  const int rank = place.rank - first_rank_in(place.count, parts, index);
  return {index, {rank, share_of(place.count, parts, index), place.team}};
}

}  // namespace interlace
