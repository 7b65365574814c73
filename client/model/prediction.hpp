#pragma once

#include <algorithm>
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
  /// The room and its yard acknowledge one run of numbers.
  void count_on_from(const Prediction& other) { last_seq_ = std::max(last_seq_, other.last_seq_); }

 private:
  struct Pending {
    Play message;
    std::vector<Event> events;
  };

  bool can_predict() const { return confirmed_->knows_rules && confirmed_->running(); }
  /// In the yard a dropped piece comes back at its place, which only the server knows.
  bool is_foreseeable(Action action) const { return !confirmed_->is_yard || action != Action::drop; }
  void show(const Game& game);

  std::shared_ptr<const View> confirmed_ = std::make_shared<const View>();
  std::optional<View> predicted_;
  std::deque<Pending> pending_;
  std::int64_t last_seq_ = 0;
};

}  // namespace interlace
