#include "common/bot/targets.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/bot/errands.hpp"

namespace interlace {
namespace {

constexpr int farthest_mess = 9;  // in columns
constexpr int least_mess = 6;     // in cells

Columns own_ground(const View& view, Team team, const Crate& crate, int depth) {
  const Columns ground = std::ranges::min(view.teams[team].ground, {},
                                          [&](Columns it) { return std::abs(shifts_to(crate.piece, it)); });
  const int margin = std::clamp((ground.last - ground.first - 2) / 2, 0, depth);
  return {ground.first + (ground.first > 0 ? margin : 0),
          ground.last - (ground.last < view.board.width() ? margin : 0)};
}

Columns away_from_dock(const Crate& crate, int width) {
  const Columns left{0, crate.dock->first};
  const Columns right{crate.dock->last, width};
  const bool goes_left = std::abs(shifts_to(crate.piece, left)) < std::abs(shifts_to(crate.piece, right));
  return right.last - right.first < 2 || (goes_left && left.last >= 2) ? left : right;
}

/// The two columns near the powder around which the settled cells stand highest, away from any glass.
std::optional<Columns> worst_mess(const View& view, const Crate& powder) {
  const auto mess_in = [&](int col) {
    int cells = 0;
    for (int row = 0; col >= 0 && col < view.board.width() && row < view.board.height(); ++row)
      cells += view.board.is_free({row, col}) || is_rock(view.rules.stage, {row, col}) ? 0 : 1;
    return cells;
  };
  const int from = corner_of_crate(powder.piece).col;
  std::optional<Columns> worst;
  int most = 2 * least_mess;
  for (int col = std::max(0, from - farthest_mess);
       col <= std::min(view.board.width() - 2, from + farthest_mess); ++col) {
    const auto is_near_glass = [&](const Crate& it) {
      return it.kind == ThingKind::glass && !it.hangs_until &&
             std::abs(corner_of_crate(it.piece).col - col) < box_size;
    };
    const int mess =
        mess_in(col - 1) + 3 * (mess_in(col) + mess_in(col + 1)) + mess_in(col + 2) - std::abs(col - from);
    if (mess <= most || std::ranges::any_of(view.crates, is_near_glass)) continue;
    most = mess;
    worst = Columns{col, col + 2};
  }
  return worst;
}

}  // namespace

std::optional<Columns> target_for(const View& view, const SeatView& seat, const Crate& crate,
                                  const Style& style) {
  if (crate.dock)
    return style.habit == Habit::spoil ? away_from_dock(crate, view.board.width()) : *crate.dock;
  if (crate.kind == ThingKind::powder) return worst_mess(view, crate);
  if (!seat.team || *seat.team >= std::ssize(view.teams)) return std::nullopt;
  return own_ground(view, *seat.team, crate, style.safe_depth);
}

const Fixture* gate_before(const View& view, const Crate& crate) {
  if (!crate.dock || crate.dock_row == 0) return nullptr;
  const Columns covered = columns_of(crate.piece, crate_shapes());
  const int top = corner_of_crate(crate.piece).row;
  for (const Fixture& gate : view.fixtures) {
    if (gate.kind != ThingKind::gate) continue;
    const bool is_between = (covered.first < gate.columns.last && gate.columns.last <= crate.dock->first) ||
                            (covered.last > gate.columns.first && gate.columns.first >= crate.dock->last);
    const bool covers_dock = gate.columns.first < crate.dock->last && crate.dock->first < gate.columns.last &&
                             top <= gate.row && gate.row < crate.dock_row;
    if (is_door(gate) ? is_between : covers_dock) return &gate;
  }
  return nullptr;
}

}  // namespace interlace
