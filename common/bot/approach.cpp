#include "common/bot/approach.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <limits>
#include <queue>
#include <tuple>

#include "common/game/rules.hpp"

namespace interlace {
namespace {

constexpr int approach_reach = 32;  // in columns
constexpr int most_places_visited = 1000;
/// Lifts are few, and are kept for crates.
constexpr int lift_cost = 2;
/// Of an action. A shift or a turn costs one more if it is made lower, so that the way down comes last: a
/// piece that goes down first may fall past a crate that hangs.
constexpr int step_cost = 16;

struct Waypoint {
  int estimate = 0;  // of the whole way
  int cost = 0;
  Piece piece;
  Approach way;

  /// Of two that are as promising, the one that has come further is tried first.
  bool operator<(const Waypoint& other) const {
    return std::tie(other.estimate, cost) < std::tie(estimate, other.cost);
  }
};

int least_cost(const Piece& from, std::span<const Piece> places) {
  int least = std::numeric_limits<int>::max();
  for (const Piece& to : places) {
    const int turns = std::abs(to.rotation - from.rotation);
    const int rows = to.row >= from.row ? to.row - from.row : lift_cost * (from.row - to.row);
    least = std::min(least, rows + std::abs(to.col - from.col) + (turns == 3 ? 1 : turns));
  }
  // Overrated by a quarter, or the way round a crate is lost among the many that are as short.
  return least * step_cost * 5 / 4;
}

}  // namespace

std::optional<Approach> approach(const Field& field, Seat seat, std::span<const Piece> places, int lifts) {
  if (places.empty()) return std::nullopt;
  const Piece start = field.piece(seat);
  constexpr int columns = 2 * approach_reach + 1;
  std::bitset<(height_range.max + box_size) * columns * rotation_count> visited;
  const auto index = [&](const Piece& it) {
    return ((it.row + box_size) * columns + it.col - start.col + approach_reach) * rotation_count +
           it.rotation;
  };
  std::priority_queue<Waypoint> open;
  open.push({least_cost(start, places), 0, start, {}});
  for (int visits = 0; !open.empty() && visits < most_places_visited;) {
    const Waypoint from = open.top();
    open.pop();
    if (from.estimate == from.cost) return from.way;
    if (visited[index(from.piece)]) continue;
    visited.set(index(from.piece));
    ++visits;
    for (const Action move :
         {Action::cw, Action::ccw, Action::left, Action::right, Action::down, Action::up}) {
      const Piece to = moved(from.piece, move);
      if (std::abs(to.col - start.col) > approach_reach || to.row < start.row - lifts) continue;
      if (visited[index(to)] || !field.has_room(seat, to)) continue;
      const int cost = from.cost + (move == Action::up ? lift_cost : 1) * step_cost +
                       (to.row == from.piece.row && to.row > start.row ? 1 : 0);
      open.push(
          {cost + least_cost(to, places), cost, to, {from.way.first.value_or(move), from.way.actions + 1}});
    }
  }
  return std::nullopt;
}

}  // namespace interlace
