#pragma once

#include <map>
#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// Sees when a person could do with a word of advice. Each gets each kind once in a round.
class HintFinder {
 public:
  std::vector<Moment> observe(const GameView& view, std::span<const Event> events);

 private:
  void take_strain(const GameView& view, const Strained& strain);
  void look_for_crates_above(const GameView& view);
  void look_for_shut_hatches(const GameView& view);
  void give(const GameView& view, MomentKind kind, SeatSet seats);

  std::vector<Moment> found_;
  std::map<MomentKind, SeatSet> told_;
  int looked_at_ = 0;  // a tick
  SeatSet below_;      // their crates, at that look
};

}  // namespace interlace
