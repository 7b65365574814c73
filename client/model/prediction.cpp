#include "client/model/prediction.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// A second of eight busy players. All are played again on each state, so a server that sends states and
/// acknowledges nothing must not be able to make them many.
constexpr std::size_t most_pending = 240;

}  // namespace

Prediction::Outcome Prediction::play(Seat seat, Action action) {
  const SeatView* now = shown().find(seat);
  Outcome outcome{{seat, action, ++last_seq_, now != nullptr ? now->serial : 0}, {}};
  if (can_predict() && is_foreseeable(action)) {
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
      if (play.serial == game.serial(play.seat) && is_foreseeable(play.action))
        game.apply(play.seat, play.action);
    }
    show(game);
  }
  return fresh;
}

void Prediction::forget_pending() {
  pending_.clear();
  predicted_.reset();
}

void Prediction::show(const Game& game) {
  if (!predicted_) predicted_ = *confirmed_;
  game.show_play(*predicted_);
}

}  // namespace interlace
