#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// Finds the moments of a round in its successive views and their events.
class MomentFinder {
 public:
  /// The first view of a round has no moments, nor has one after a jump in time. It also writes each seat's
  /// `danger` and `alarm` into the view.
  std::vector<Moment> observe(GameView& view, std::span<const Event> events);

 private:
  struct Player {
    std::int64_t score = 0;
    int streak = 0;
    int chain = 0;  // the longest of late
    int chain_tick = 0;
    int danger = 0;
    bool alarm = false;
  };

  void take_events(const GameView& view, std::span<const Event> events);
  void take_at_crate(const GameView& view, MomentKind kind, int id, int count);
  void take_push(const GameView& view, const Pushed& push);
  void take_clear(const GameView& view, const Cleared& clear, std::span<const Event> events);
  void take_delivery(const GameView& view, const Delivered& delivery);
  void announce(const GameView& view, MomentKind kind, std::int64_t count = 0);
  void find_streaks(std::span<const Event> events);
  void find_points(const GameView& view);
  void find_leader(const GameView& view);
  void find_danger(const GameView& view);
  void find_last_seconds(const GameView& view);

  std::vector<Moment> found_;
  BySeat<Player> players_{};
  std::array<int, max_crates> next_heave_{};  // the earliest tick
  // Of the last view of this round:
  std::optional<int> tick_;
  SeatSet in_round_;
  int level_ = 1;
  bool alarm_ = false;
  std::optional<int> leader_;  // a seat, or a team
  int next_leader_tick_ = 0;
  std::optional<int> told_second_;
};

}  // namespace interlace
