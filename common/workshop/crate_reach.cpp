#include "common/workshop/crate_reach.hpp"

#include <algorithm>
#include <array>

namespace interlace {
namespace {

constexpr std::array sides_of_cell{Cell{0, -1}, Cell{0, 1}, Cell{1, 0}, Cell{-1, 0}};

}  // namespace

bool has_switch(const Stage& stage, const Fixture& gate) {
  const auto opens = [&](const auto& it) { return it.kind != ThingKind::gate && it.wire == gate.wire; };
  return std::ranges::any_of(stage.fixtures, opens) || std::ranges::any_of(stage.machines, opens);
}

CrateSearch::CrateSearch(const SharedStage& stage)
    : solid_(stage->bay), is_open_(static_cast<std::size_t>(solid_.width()) * solid_.height()) {
  for (const Fixture& fixture : stage->fixtures) {
    if (fixture.kind == ThingKind::gate && has_switch(*stage, fixture)) continue;
    for (const Cell cell : cells_of(fixture)) solid_.set(cell, Tile::unowned);
  }
  for (std::vector waiting{Cell{0, 0}}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    if (!solid_.is_free(cell) || is_open_[solid_.index(cell)]) continue;
    is_open_[solid_.index(cell)] = true;
    for (const Cell side : sides_of_cell) waiting.push_back(cell + side);
  }
}

CrateReach CrateSearch::reach_of(const StageCrate& crate) const {
  const Columns start = columns_of(crate.piece, crate_shapes());
  std::vector<bool> seen(number_of({.row = solid_.height()}));
  const Crate docked{.dock = crate.dock, .dock_row = crate.dock_row};
  CrateReach reach = CrateReach::nowhere;
  for (std::vector waiting{crate.piece}; !waiting.empty();) {
    const Piece place = waiting.back();
    waiting.pop_back();
    if (is_at_dock(docked, place)) return CrateReach::dock;
    if (reach == CrateReach::nowhere && columns_of(place, crate_shapes()) != start)
      reach = CrateReach::elsewhere;
    for (const Action move :
         {Action::up, Action::cw, Action::ccw, Action::down, Action::left, Action::right}) {
      const Piece next = moved(place, move);
      if (!fits(next) || seen[number_of(next)] || !has_room_behind(place, move)) continue;
      seen[number_of(next)] = true;
      waiting.push_back(next);
    }
  }
  return reach;
}

bool CrateSearch::fits(const Piece& crate) const {
  return std::ranges::all_of(cells_of(crate, crate_shapes()),
                             [&](Cell cell) { return solid_.is_free(cell); });
}

bool CrateSearch::has_room_behind(const Piece& crate, Action move) const {
  if (move == Action::down || move == Action::cw || move == Action::ccw) return true;
  const Piece step = moved({}, move);
  const auto cells = cells_of(crate, crate_shapes());
  return std::ranges::any_of(cells, [&](Cell cell) {
    const Cell behind = cell + Cell{-step.row, -step.col};
    return solid_.contains(behind) && is_open_[solid_.index(behind)] &&
           std::ranges::count(cells, behind) == 0;
  });
}

/// A box may hang over the edges.
std::size_t CrateSearch::number_of(const Piece& crate) const {
  const int row = crate.row + box_size;
  const int place = row * (solid_.width() + box_size) + crate.col + box_size;
  return static_cast<std::size_t>(place) * rotation_count + crate.rotation;
}

}  // namespace interlace
