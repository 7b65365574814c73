#include <algorithm>

#include "common/game/debris.hpp"
#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

// What a stage builds into the board, and what its things may do to the round.

namespace interlace {
namespace {

constexpr std::int64_t points_per_blasted_cell = 10;

}  // namespace

void Game::build_stage() {
  if (!rules_.stage) return;
  fixtures_ = fixtures_of(*rules_.stage, standing_.width);
  for (Crate machine : machines_of(*rules_.stage, standing_.width)) {
    machine.id = field_.crates().lowest_absent();
    if (machine.id < max_crates && field_.has_room(crate_piece(machine.id), machine.piece))
      place_crate(machine);
  }
}

void Game::run_things() {
  // One may break another.
  for (const int id : field_.crates()) {
    if (field_.crates().contains(id)) thing_of(crates_[id].kind).run_tick(*this, crates_[id]);
  }
  for (Fixture& fixture : fixtures_) thing_of(fixture.kind).run_tick_in_place(*this, fixture);
}

void Game::swing(Fixture& gate, bool open) {
  gate.on = open;
  for (const Cell cell : cells_of(gate)) field_.board().set(cell, open ? Tile::empty : Tile::unowned);
  events_.emplace_back(GateSwung{static_cast<int>(&gate - fixtures_.data()), open});
}

/// Settled cells have moved or gone, and the stage's own must be as they were.
void Game::mend_stage() {
  if (!rules_.stage) return;
  Board& board = field_.board();
  for (int first = 0; first < board.width(); first += rules_.stage->bay.width()) {
    for (const Cell cell : rules_.stage->water) board.set(cell + Cell{0, first}, Tile::empty);
  }
  for (const Fixture& fixture : fixtures_) {
    const bool is_open = fixture.kind == ThingKind::gate && fixture.on;
    for (const Cell cell : cells_of(fixture)) board.set(cell, is_open ? Tile::empty : Tile::unowned);
  }
  for (const int id : field_.crates()) {
    if (!thing_of(crates_[id].kind).is_pinned()) continue;
    for (const Cell cell : field_.cells(field_.piece(crate_piece(id)))) board.set(cell, Tile::empty);
  }
}

bool Game::may_lock(PieceId id) const {
  const Piece& piece = field_.piece(id);
  if (!field_.grounded(piece)) return false;
  if (owner_of_piece(id)) return !rests_on(piece, Ground::plate);
  const Crate& crate = crates_[id - max_seats];
  return !crate.hangs_until && !thing_of(crate.kind).is_pinned() && !rests_on(piece, Ground::plate) &&
         !rests_on(piece, Ground::gate);
}

bool Game::rests_on(const Piece& piece, Ground ground) const {
  return !fixtures_.empty() && std::ranges::any_of(field_.cells(shifted(piece, {1, 0})), [&](Cell cell) {
    return ground_at(rules_.stage, cell) == ground && !field_.board().is_free(cell);
  });
}

bool Game::settle_cells(const Piece& piece, Tile tile) {
  if (would_sink(rules_.stage, piece, rules_.pieces)) return false;
  for (const Cell cell : field_.cells(piece)) field_.board().set(cell, tile);
  return true;
}

void Game::shatter(Crate& glass) {
  const Crate broken = crate(glass.id);
  field_.remove(crate_piece(glass.id));
  locking_.erase(crate_piece(glass.id));
  settle_crate(broken, Landing::broken);
  stirred_ = true;
}

void Game::blow_up(Crate& powder, const std::vector<Cell>& cells) {
  const Crate spent = crate(powder.id);
  field_.remove(crate_piece(powder.id));
  int blown = 0;
  CrateSet shaken;
  for (const Cell cell : cells) {
    shaken = shaken | field_.covering(cell).crates;
    if (field_.board().is_free(cell) || is_rock(rules_.stage, cell)) continue;
    field_.board().set(cell, Tile::empty);
    ++blown;
  }
  standing_.score += blown * points_per_blasted_cell;
  for (const Seat seat : spent.handlers) earn(seat, blown * points_per_blasted_cell / spent.handlers.size());
  events_.emplace_back(Blasted{spent.id, spent.piece, blown, spent.handlers});
  for (const int id : shaken) thing_of(crates_[id].kind).note_blast(*this, crates_[id]);
  has_loose_cells_ = true;
}

}  // namespace interlace
