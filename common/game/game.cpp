#include "common/game/game.hpp"

#include "common/base/overloaded.hpp"
#include "common/game/interlace.hpp"

namespace interlace {
namespace {

Board first_board(const Setup& setup) {
  if (setup.position) return setup.position->board;
  return {board_width(setup.rules, static_cast<int>(setup.players.size())), setup.rules.height};
}

}  // namespace

Game::Game(const Setup& setup)
    : rules_(setup.rules),
      seed_(setup.seed),
      field_(first_board(setup), rules_.pieces),
      sections_(sections_of(field_.board().width(), rules_.section_width)) {
  for (const auto& [seat, name] : setup.players) join(seat, name);
  if (setup.position) {
    for (const auto& [seat, piece] : setup.position->pieces) {
      waiting_.erase(seat);
      field_.place(seat, piece);
    }
  }
  resolve();
}

void Game::apply(Seat seat, Action action) {
  apply(Act{seat, action});
}

void Game::apply(const Deed& deed) {
  events_.clear();
  if (over_) return;
  std::visit(
      Overloaded{[](const Wait&) {},  //
                 [&](const Act& it) { act(it.seat, it.action); },
                 [&](const Join& it) { join(it.seat.value_or(seats().lowest_absent()), it.name); },
                 [&](const Leave& it) { leave(it.seat); },  //
                 [&](const Away& it) { go_away(it.seat); }, [&](const Back& it) { away_.erase(it.seat); }},
      deed);
  resolve();
}

void Game::run_tick() {
  events_.clear();
  if (over_) return;
  ++tick_;
  const bool falls = ++gravity_counter_ >= gravity_interval(rules_, level());
  if (falls) {
    gravity_counter_ = 0;
    fall();
  }
  if (rules_.lock_delay_ticks > 0) rest();
  // Most ticks move nothing, and then those who could not spawn still cannot.
  if (falls || !locking_.empty() || out_of_time()) resolve();
}

void Game::run_until(int tick) {
  while (tick_ < tick && !over_) run_tick();
}

void Game::join(Seat seat, const std::string& name) {
  if (seat >= max_seats || seats().contains(seat)) return;
  Player& player = players_[seat] = {};
  player.name = name;
  player.queue = PieceQueue{rules_, std::uint64_t{seed_} + (rules_.mode == Mode::coop ? seat : 0)};
  wait(seat);
}

void Game::leave(Seat seat) {
  if (!seats().contains(seat)) return;
  field_.remove(seat);
  field_.board().disown(seat);
  waiting_.erase(seat);
  out_.erase(seat);
  away_.erase(seat);
}

void Game::go_away(Seat seat) {
  if (!seats().contains(seat)) return;
  away_.insert(seat);
  if (field_.falling().contains(seat)) return_to_queue(seat);
}

void Game::wait(Seat seat) {
  field_.remove(seat);
  out_.erase(seat);
  waiting_.insert(seat);
  players_[seat].waiting_since = tick_;
  players_[seat].wear = {};
}

void Game::return_to_queue(Seat seat) {
  players_[seat].queue.put_back(field_.piece(seat).shape);
  wait(seat);
}

void Game::fall() {
  SeatSet sinking;
  for (const Seat seat : field_.falling()) {
    if (sinking.contains(seat)) continue;
    if (const Attempt attempt = interlace(field_, seat, Action::down); attempt.succeeds) {
      sinking = sinking | attempt.group;
    } else if (rules_.lock_delay_ticks == 0 && field_.grounded(field_.piece(seat))) {
      locking_.insert(seat);
    }
  }
  move_group(sinking, Action::down);
}

void Game::rest() {
  for (const Seat seat : field_.falling()) {
    if (field_.grounded(field_.piece(seat)) && ++players_[seat].wear.rest >= rules_.lock_delay_ticks) {
      locking_.insert(seat);
    }
  }
}

}  // namespace interlace
