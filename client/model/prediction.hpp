#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "common/game/game.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// The server's last view, with this window's unacknowledged actions played on it. It never runs a tick.
class Prediction {
 public:
  /// What to draw.
  const View& shown() const { return predicted_ ? *predicted_ : *confirmed_; }
  const View& confirmed() const { return *confirmed_; }

  struct Outcome {
    Play message;  // to send
    std::vector<Event> events;
  };

  /// Shows the action at once.
  Outcome play(Seat seat, Action action);
  /// Takes the server's word, and returns its events less those that `play` has given already.
  std::vector<Event> confirm(const State& state);
  std::size_t pending() const { return pending_.size(); }
  /// After a welcome: what was sent on an earlier connection will never be acknowledged.
  void forget_pending();

 private:
  struct Pending {
    Play message;
    std::vector<Event> events;
  };

  bool can_predict() const { return confirmed_->knows_rules && confirmed_->running(); }
  void show(const Game& game);

  std::shared_ptr<const View> confirmed_ = std::make_shared<const View>();
  std::optional<View> predicted_;
  std::deque<Pending> pending_;
  std::int64_t last_seq_ = 0;
};

}  // namespace interlace
