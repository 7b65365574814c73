#include "client/model/prediction.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// Ten seconds of eight busy players. A server that is further behind is about to be given up on.
constexpr std::size_t most_pending = 2400;

}  // namespace

Prediction::Outcome Prediction::play(Seat seat, Action action) {
  const SeatView* now = shown().find(seat);
  Outcome outcome{{seat, action, ++last_seq_, now != nullptr ? now->serial : 0}, {}};
  if (can_predict()) {
    Game game{shown()};
    game.apply(seat, action);
    outcome.events.assign(game.events().begin(), game.events().end());
    show(game);
  }
  if (pending_.size() == most_pending) pending_.pop_front();
  pending_.push_back({outcome.message, outcome.events});
  return outcome;
}

std::vector<Event> Prediction::confirm(const State& state) {
  confirmed_ = state.view;
  predicted_.reset();
  std::vector<Event> fresh = state.events;
  const auto is_settled = [&](const Pending& pending) {
    const SeatView* seat = confirmed_->find(pending.message.seat);
    return seat == nullptr || pending.message.seq <= seat->ack;
  };
  for (const Pending& pending : pending_) {
    if (!is_settled(pending)) continue;
    for (const Event& event : pending.events) {
      if (const auto same = std::ranges::find(fresh, event); same != fresh.end()) fresh.erase(same);
    }
  }
  std::erase_if(pending_, is_settled);

  if (!pending_.empty() && can_predict()) {
    Game game{*confirmed_};
    for (const Pending& pending : pending_) {
      const Play& play = pending.message;
      if (play.serial == game.serial(play.seat)) game.apply(play.seat, play.action);
    }
    show(game);
  }
  return fresh;
}

void Prediction::forget_pending() {
  pending_.clear();
  predicted_.reset();
}

/// Takes from the game what the rules decide. The phase and all that the room adds stay the server's.
void Prediction::show(const Game& game) {
  View played = game.view();
  if (!predicted_) predicted_ = *confirmed_;
  View& view = *predicted_;
  view.board = std::move(played.board);
  view.score = played.score;
  view.lines = played.lines;
  view.level = played.level;
  for (SeatView& from : played.seats) {
    SeatView& seat = view.find_or_add(from.seat);
    seat.state = from.state;
    seat.score = from.score;
    seat.piece = from.piece;
    seat.next = from.next;
    seat.held = from.held;
    seat.serial = from.serial;
    seat.lifts = from.lifts;
    seat.can_hold = from.can_hold;
  }
}

}  // namespace interlace
