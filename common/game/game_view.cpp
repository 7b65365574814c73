#include "common/game/game.hpp"

namespace interlace {

Game::Game(const View& view)
    : rules_(view.rules),
      field_(view.board, rules_.pieces),
      sections_(sections_of(view.board.width(), rules_.section_width)),
      tick_(view.tick),
      lines_(view.lines),
      score_(view.score),
      over_(view.phase != Phase::playing) {
  for (const SeatView& seat : view.seats) {
    if (seat.state == SeatState::benched) continue;
    Player& player = players_[seat.seat];
    player.name = seat.name;
    player.queue = PieceQueue{seat.next};
    player.held = seat.held;
    player.has_held = !seat.can_hold;
    player.score = seat.score;
    player.serial = seat.serial;
    player.wear.lifts = seat.lifts;
    player.tally = seat.tally.value_or(Tally{});
    if (seat.away) away_.insert(seat.seat);
    if (seat.piece) {
      field_.place(seat.seat, *seat.piece);
    } else {
      (seat.state == SeatState::out ? out_ : waiting_).insert(seat.seat);
    }
  }
}

View Game::view() const {
  View view;
  view.phase = over_ ? Phase::over : Phase::playing;
  view.rules = rules_;
  view.tick = tick_;
  view.score = score_;
  view.lines = lines_;
  view.level = level();
  view.board = field_.board();
  view.seats.reserve(seats().size());
  for (const Seat seat : seats()) show_seat(seat, view.seats.emplace_back());
  return view;
}

void Game::show_seat(Seat seat, SeatView& view) const {
  const Player& player = players_[seat];
  view.seat = seat;
  view.name = player.name;
  if (field_.falling().contains(seat)) {
    view.state = SeatState::falling;
    view.piece = field_.piece(seat);
  } else if (out_.contains(seat)) {
    view.state = SeatState::out;
  }
  view.away = away_.contains(seat);
  view.score = player.score;
  view.next = player.queue.first(rules_.previews);
  view.held = player.held;
  view.serial = player.serial;
  view.lifts = player.wear.lifts;
  view.can_hold = rules_.hold && !player.has_held;
  if (over_) view.tally = player.tally;
}

}  // namespace interlace
