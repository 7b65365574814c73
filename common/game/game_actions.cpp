#include <algorithm>
#include <utility>
#include <vector>

#include "common/game/game.hpp"
#include "common/game/interlace.hpp"
#include "common/game/kicks.hpp"

namespace interlace {
namespace {

constexpr int max_resets = 15;

}  // namespace

void Game::act(Seat seat, Action action) {
  if (!field_.falling().contains(seat)) return;
  players_[seat].has_acted = true;
  wear_[seat].leans_until = 0;
  switch (action) {
    case Action::left:
    case Action::right: shift(seat, action); break;
    case Action::down: lower(seat); break;
    case Action::up: lift(seat); break;
    case Action::cw:
    case Action::ccw: turn(seat, action); break;
    case Action::drop: drop(seat); break;
    case Action::hold: hold(seat); break;
  }
}

bool Game::try_move(Seat seat, Action move) {
  const Push attempt = judge_push(seat, move);
  if (!attempt.succeeds) return false;
  push(seat, move, attempt.group);
  return true;
}

void Game::shift(Seat seat, Action move) {
  const Push attempt = judge_push(seat, move);
  if (!attempt.succeeds) {
    refuse_push(seat, move);
    return;
  }
  if (attempt.group.size() > 1 && rules_.shove_ticks > 0) {
    if (tick() < players_[seat].next_shove) return;
    int handicap = 0;
    for (const Seat rival : attempt.group.seats& rivals_of(seat))
      handicap = std::max(handicap, players_[rival].handicap);
    players_[seat].next_shove = tick() + rules_.shove_ticks * (1 + handicap);
  }
  push(seat, move, attempt.group);
  players_[seat].feats.add(AwardKind::traveller);
}

void Game::lower(Seat seat) {
  if (try_move(seat, Action::down)) return;
  if (rules_.lock_delay_ticks == 0 && may_lock(seat)) {
    locking_.insert(seat);
  } else {
    refuse_push(seat, Action::down);
  }
}

void Game::lift(Seat seat) {
  if (!has_lift(seat)) return;
  if (try_move(seat, Action::up)) {
    ++wear_[seat].lifts;
    players_[seat].feats.add(AwardKind::climber);
  } else {
    refuse_push(seat, Action::up);
  }
}

void Game::turn(Seat seat, Action turn) {
  if (try_move(seat, turn)) {
    players_[seat].feats.add(AwardKind::spinner);
    return;
  }
  const auto target = rules_.kicks ? kicked(field_, seat, turn, has_lift(seat)) : std::nullopt;
  if (!target) {
    refuse_push(seat, turn);
    return;
  }
  if (target->row < field_.piece(seat).row) ++wear_[seat].lifts;
  field_.place(seat, *target);
  reset_rest(seat);
  players_[seat].feats.add(AwardKind::spinner);
}

void Game::drop(Seat seat) {
  if (!rules_.hard_drop) return;
  PieceSet carried;
  while (true) {
    const Push attempt = judge_push(seat, Action::down);
    if (!attempt.succeeds) break;
    make_push(seat, Action::down, attempt.group);
    carried = carried | attempt.group;
  }
  note_push(seat, Action::drop, carried);
  // A drop brings a piece to a plate, and a second one gives the piece up.
  if (carried.empty() ? field_.grounded(field_.piece(seat)) : may_lock(seat)) {
    locking_.insert(seat);
    players_[seat].feats.add(AwardKind::slammer);
  }
  // A crate that is slammed down, or lies on the ground under the piece already, lands at once.
  const CrateSet beneath = rules_.push && !field_.crates().empty()
                               ? interlace(field_, seat, Action::down).group.crates
                               : CrateSet{};
  for (const int id : carried.crates | beneath) {
    if (!may_lock(crate_piece(id))) continue;
    locking_.insert(crate_piece(id));
    slammed_.insert(id);
  }
  if (locking_.empty() && !field_.grounded(field_.piece(seat))) refuse_push(seat, Action::drop);
}

void Game::hold(Seat seat) {
  Player& player = players_[seat];
  if (!rules_.hold || player.has_held) return;
  if (player.held) player.queue.put_back(*player.held);
  player.held = field_.piece(seat).shape;
  player.has_held = true;
  player.feats.add(AwardKind::planner);
  wait(seat);
}

bool Game::has_lift(Seat seat) const {
  return !rules_.max_lifts || wear_[seat].lifts < *rules_.max_lifts;
}

void Game::push(Seat seat, Action move, PieceSet group) {
  std::vector<std::pair<Seat, Piece>> watched;
  if (rules_.steals_and_assists) {
    for (const Seat other : group.seats.without(seat)) watched.emplace_back(other, field_.piece(other));
  }
  make_push(seat, move, group);
  note_push(seat, move, group);
  for (const auto& [other, from] : watched) name_push(seat, other, from);
}

void Game::move_group(PieceSet group, Action move) {
  field_.move(group, move);
  for (const PieceId id : group) reset_rest(id);
}

void Game::reset_rest(PieceId id) {
  Wear& wear = wear_[id];
  if (wear.rest > 0 && wear.resets < max_resets) {
    wear.rest = 0;
    ++wear.resets;
  }
}

void Game::note_push(Seat seat, Action action, PieceSet group) {
  const PieceSet others = group.without(seat);
  if (others.empty()) return;
  ++players_[seat].tally.pushes_given;
  Feats& feats = players_[seat].feats;
  if (!others.seats.empty()) feats.add(AwardKind::bully);
  if (!others.crates.empty()) feats.add(AwardKind::forklift);
  feats.reach(AwardKind::chain, 1 + others.size());
  for (const Seat other : others.seats) ++players_[other].tally.pushes_taken;
  events_.emplace_back(Pushed{seat, action, others.seats, others.crates});
}

void Game::name_push(Seat seat, Seat pushed, const Piece& from) {
  const int gain = rows_filled_by(field_.piece(pushed)) - rows_filled_by(from);
  const bool is_rival = rivals_of(seat).contains(pushed);
  if (is_rival && gain < 0 && !std::exchange(wear_[pushed].stolen, true)) {
    ++players_[seat].tally.steals;
    events_.emplace_back(Stole{seat, pushed});
  } else if (!is_rival && gain > 0 && !std::exchange(wear_[pushed].assisted, true)) {
    ++players_[seat].tally.assists;
    events_.emplace_back(Assisted{seat, pushed});
  }
}

int Game::rows_filled_by(const Piece& piece) const {
  Board board = field_.board();
  for (const Cell cell : field_.cells(field_.landing(piece))) board.set(cell, Tile::unowned);
  int rows = 0;
  for (const Columns section : sections_) {
    if (section.last <= piece.col || section.first >= piece.col + box_size) continue;
    rows += static_cast<int>(rows_to_clear(rules_.stage, board, section).size());
  }
  return rows;
}

}  // namespace interlace
