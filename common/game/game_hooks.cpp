#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

// What holds a crate up, and what hauls it down.

namespace interlace {
namespace {

constexpr int winch_ticks_a_row = 2;

void gather_grip(const Field& field, PieceId id, PieceSet& held) {
  held.insert(id);
  for (const Cell cell : field.cells(field.piece(id))) {
    for (const int side : {-1, 1}) {
      for (const Seat seat : field.covering(cell + Cell{0, side}).seats) {
        if (!held.contains(seat)) gather_grip(field, seat, held);
      }
    }
  }
}

}  // namespace

PieceSet Game::held_up() const {
  PieceSet held;
  for (const int id : field_.crates()) {
    const Crate& crate = crates_[id];
    if (crate.hangs_until || crate.kind == ThingKind::cog) gather_grip(field_, crate_piece(id), held);
    if (thing_of(crate.kind).is_pinned()) held.insert(crate_piece(id));
  }
  return held;
}

void Game::unhook(int id) {
  if (!crates_[id].hangs_until) return;
  crates_[id].hangs_until.reset();
  crates_[id].hook_ticks = 0;
  events_.emplace_back(Unhooked{id});
}

void Game::run_hooks_and_winches() {
  CrateSet winched;
  for (const int id : field_.crates()) {
    Crate& crate = crates_[id];
    if (crate.hangs_until && tick() >= *crate.hangs_until) unhook(id);
    if (!rules_.winch_ticks || crate.hangs_until) continue;
    int& over_dock = wear_[crate_piece(id)].over_dock;
    const Piece& piece = field_.piece(crate_piece(id));
    const bool is_over =
        crate.dock && is_within(piece, *crate.dock) && is_at_dock(crate, field_.landing(piece));
    over_dock = is_over ? over_dock + 1 : 0;
    if (over_dock == *rules_.winch_ticks) events_.emplace_back(Winched{id});
    crate.winched = over_dock >= *rules_.winch_ticks;
    if (crate.winched) winched.insert(id);
  }
  if (winched.empty() || tick() % winch_ticks_a_row != 0) return;

  // A crate that is not going to its dock is not pressed down, or it would be lost.
  sink({{}, winched}, held_up() | PieceSet{{}, field_.crates() - winched});
  for (const int id : winched) {
    if (may_lock(crate_piece(id))) locking_.insert(crate_piece(id));
  }
  stirred_ = true;
}

}  // namespace interlace
