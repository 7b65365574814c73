#include "common/game/game.hpp"
#include "common/game/interlace.hpp"
#include "common/game/kicks.hpp"

namespace interlace {
namespace {

constexpr int max_resets = 15;

bool permitted(const Attempt& attempt, const Rules& rules) {
  return attempt.succeeds && (rules.push || attempt.group.size() == 1);
}

}  // namespace

void Game::act(Seat seat, Action action) {
  if (!field_.falling().contains(seat)) return;
  switch (action) {
    case Action::left:
    case Action::right:
      if (!try_move(seat, action)) note_blocked(seat, action);
      break;
    case Action::down: lower(seat); break;
    case Action::up: lift(seat); break;
    case Action::cw:
    case Action::ccw: turn(seat, action); break;
    case Action::drop: drop(seat); break;
    case Action::hold: hold(seat); break;
  }
}

bool Game::try_move(Seat seat, Action move) {
  const Attempt attempt = interlace(field_, seat, move);
  if (!permitted(attempt, rules_)) return false;
  move_group(attempt.group, move);
  note_push(seat, move, attempt.group);
  return true;
}

void Game::lower(Seat seat) {
  if (try_move(seat, Action::down)) return;
  if (rules_.lock_delay_ticks == 0 && field_.grounded(field_.piece(seat))) {
    locking_.insert(seat);
  } else {
    note_blocked(seat, Action::down);
  }
}

void Game::lift(Seat seat) {
  if (!has_lift(seat)) return;
  if (try_move(seat, Action::up)) {
    ++players_[seat].wear.lifts;
  } else {
    note_blocked(seat, Action::up);
  }
}

void Game::turn(Seat seat, Action turn) {
  if (try_move(seat, turn)) return;
  const auto target = rules_.kicks ? kicked(field_, seat, turn, has_lift(seat)) : std::nullopt;
  if (!target) {
    note_blocked(seat, turn);
    return;
  }
  if (target->row < field_.piece(seat).row) ++players_[seat].wear.lifts;
  field_.place(seat, *target);
  reset_rest(seat);
}

void Game::drop(Seat seat) {
  if (!rules_.hard_drop) return;
  SeatSet carried;
  while (true) {
    const Attempt attempt = interlace(field_, seat, Action::down);
    if (!permitted(attempt, rules_)) break;
    move_group(attempt.group, Action::down);
    carried = carried | attempt.group;
  }
  note_push(seat, Action::drop, carried);
  if (field_.grounded(field_.piece(seat))) {
    locking_.insert(seat);
  } else {
    note_blocked(seat, Action::drop);
  }
}

void Game::hold(Seat seat) {
  Player& player = players_[seat];
  if (!rules_.hold || player.has_held) return;
  if (player.held) player.queue.put_back(*player.held);
  player.held = field_.piece(seat).shape;
  player.has_held = true;
  wait(seat);
}

bool Game::has_lift(Seat seat) const {
  return !rules_.max_lifts || players_[seat].wear.lifts < *rules_.max_lifts;
}

void Game::move_group(SeatSet group, Action move) {
  field_.move(group, move);
  for (const Seat seat : group) reset_rest(seat);
}

void Game::reset_rest(Seat seat) {
  Wear& wear = players_[seat].wear;
  if (wear.rest > 0 && wear.resets < max_resets) {
    wear.rest = 0;
    ++wear.resets;
  }
}

void Game::note_push(Seat seat, Action action, SeatSet group) {
  const SeatSet others = group.without(seat);
  if (others.empty()) return;
  ++players_[seat].tally.pushes_given;
  for (const Seat other : others) ++players_[other].tally.pushes_taken;
  events_.emplace_back(Pushed{seat, action, others});
}

void Game::note_blocked(Seat seat, Action action) {
  events_.emplace_back(Blocked{seat, action, interlace(field_, seat, action).group.without(seat)});
}

}  // namespace interlace
