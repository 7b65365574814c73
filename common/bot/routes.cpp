#include "common/bot/routes.hpp"

#include <bitset>
#include <cstdlib>

#include "common/game/interlace.hpp"

namespace interlace {
namespace {

/// In columns. It spans a section of the standard rules from any lane.
constexpr int route_reach = 18;

/// Other pieces fall as fast as this one, so they are met at the height at which it starts.
PieceSet pieces_met(const Field& field, Seat seat, Piece piece, int start_row) {
  piece.row = start_row;
  return field.fits(piece) ? field.covering(piece).without(seat) : PieceSet{};
}

Piece after_falling(const Field& field, Piece piece, int rows) {
  for (; rows > 0 && !field.grounded(piece); --rows) ++piece.row;
  return piece;
}

}  // namespace

std::vector<Route> routes_from(const Field& field, Seat seat, const Piece& start, const Travel& travel) {
  std::bitset<(2 * route_reach + 1) * rotation_count> seen;
  const auto place = [&](const Piece& it) {
    return (it.col - start.col + route_reach) * rotation_count + it.rotation;
  };
  const auto rows_fallen = [&](int actions) {
    return (actions * travel.action_gap + travel.ticks_a_row - 1) / travel.ticks_a_row;
  };
  std::vector<Route> routes{{start, std::nullopt, 0, 0}};
  seen.set(place(start));
  for (std::size_t next = 0; next < routes.size(); ++next) {
    const Route from = routes[next];
    // Turns come first, while the piece is high and has room for them.
    for (const Action move : {Action::cw, Action::ccw, Action::left, Action::right}) {
      const Piece target = moved(from.piece, move);
      if (std::abs(target.col - start.col) > route_reach || seen[place(target)] || !field.fits(target))
        continue;
      const PieceSet met = pieces_met(field, seat, target, start.row);
      const bool shoves = !met.empty();
      if (shoves && (!travel.may_shove || !met.crates.empty())) continue;
      if (shoves && !from.first && start == field.piece(seat) && !interlace(field, seat, move).succeeds)
        continue;
      seen.set(place(target));
      const int fall = rows_fallen(from.actions + 1) - rows_fallen(from.actions);
      routes.push_back({after_falling(field, target, fall), from.first.value_or(move), from.actions + 1,
                        from.shoves + (shoves ? 1 : 0)});
    }
  }
  return routes;
}

}  // namespace interlace
