#include "common/bot/crate_route.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <tuple>

namespace interlace {
namespace {

/// Actions that it takes to get from one side of a crate to another.
constexpr int change_of_side = 11;
constexpr int most_crate_places = 3000;

struct Leg {
  int ticks = 0;
  int falling_since = 0;
  int lifts = 0;
  Piece place;
  std::optional<Action> first;
  std::optional<Action> last;

  bool operator<(const Leg& other) const { return other.ticks < ticks; }
};

bool fits_on(const Board& board, const Piece& place) {
  return std::ranges::all_of(cells_of(place, crate_shapes()), [&](Cell cell) { return board.is_free(cell); });
}

/// For one more push, with those that it takes to get into place. Nothing if the pusher would not try it.
std::optional<int> actions_for(Action move, const Leg& leg, const Crate& crate, const Pusher& pusher) {
  const bool is_turn = move == Action::cw || move == Action::ccw;
  if (is_turn && crate.piece.shape == box_crate) return std::nullopt;
  // Lifts come first, while the crate hangs and there is room to get beneath it.
  if (move == Action::up && (crate.needs > 1 || (leg.first && leg.last != Action::up))) return std::nullopt;
  if (!leg.first) return pusher.ways.contains(move) ? std::optional{1 + pusher.ways.at(move)} : std::nullopt;
  return leg.last == move && !is_turn ? 1 : 1 + change_of_side;
}

/// Nothing if the crate is stopped, or would have landed while the pusher changed sides.
std::optional<Leg> after_push(const Board& board, Leg leg, Action move, int actions, int gap, int interval) {
  const int before = leg.ticks;
  leg.ticks += actions * gap;
  const auto rows_by = [&](int ticks) {
    return std::max(0, ticks - leg.falling_since + interval - 1) / interval;
  };
  for (int rows = rows_by(leg.ticks) - rows_by(before); rows > 0; --rows) {
    if (fits_on(board, moved(leg.place, Action::down))) ++leg.place.row;
  }
  if (actions > 2 && leg.ticks > leg.falling_since && !fits_on(board, moved(leg.place, Action::down)))
    return std::nullopt;
  leg.falling_since = std::min(leg.falling_since, leg.ticks);
  leg.place = moved(leg.place, move);
  if (move == Action::up) --leg.lifts;
  if (leg.lifts < 0 || !fits_on(board, leg.place)) return std::nullopt;
  leg.first = leg.first.value_or(move);
  leg.last = move;
  return leg;
}

/// Whether a piece that reaches a row lower than the crate can follow it.
bool has_room_behind(const Board& board, const Leg& leg) {
  if (leg.last != Action::left && leg.last != Action::right) return true;
  return fits_on(board, shifted(leg.place, {1, leg.last == Action::left ? 2 : -2}));
}

std::optional<Action> first_push_of_route(const View& view, const Board& board, const Crate& crate,
                                          const Pusher& pusher, bool needs_room) {
  const int interval = gravity_interval(view.rules, view.level);
  std::priority_queue<Leg> open;
  open.push({.falling_since = crate.hangs_until.value_or(view.tick) - view.tick,
             .lifts = pusher.lifts,
             .place = crate.piece});
  std::set<std::tuple<int, int, int, int, std::optional<Action>>> seen;
  while (!open.empty() && seen.size() < most_crate_places) {
    const Leg leg = open.top();
    open.pop();
    if (is_home(crate, leg.place, board)) return leg.first;
    if (!seen.emplace(leg.place.row, leg.place.col, leg.place.rotation, leg.lifts, leg.last).second) continue;
    for (const Action move :
         {Action::left, Action::right, Action::up, Action::down, Action::cw, Action::ccw}) {
      const auto actions = actions_for(move, leg, crate, pusher);
      const auto next =
          actions ? after_push(board, leg, move, *actions, pusher.action_gap, interval) : std::nullopt;
      if (next && (!needs_room || has_room_behind(board, *next))) open.push(*next);
    }
  }
  return std::nullopt;
}

}  // namespace

Board with_gates_open(const View& view) {
  Board board = view.board;
  for (const Fixture& fixture : view.fixtures) {
    if (fixture.kind != ThingKind::gate || fixture.on) continue;
    for (const Cell cell : cells_of(fixture)) board.set(cell, Tile::empty);
  }
  return board;
}

bool is_home(const Crate& crate, const Piece& place, const Board& board) {
  if (!crate.dock || !is_within(place, *crate.dock)) return false;
  Piece landing = place;
  while (fits_on(board, moved(landing, Action::down))) ++landing.row;
  return is_at_dock(crate, landing);
}

std::optional<Action> first_push(const View& view, const Board& board, const Crate& crate,
                                 const Pusher& pusher) {
  if (const auto push = first_push_of_route(view, board, crate, pusher, true)) return push;
  return first_push_of_route(view, board, crate, pusher, false);
}

}  // namespace interlace
