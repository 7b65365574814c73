#pragma once

#include "common/game/view.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// The stars of the built-in stages and of the shelf's, and which stages they open.
class StarChart {
 public:
  StarChart(StageStars stars, RoomOutput& output) : stars_(std::move(stars)), output_(&output) {}

  void note_result(const GameView& view, bool is_on_shelf);
  /// By a built-in stage's name, or another's course.
  int stars_of(const std::string& key) const { return stars_.contains(key) ? stars_.at(key) : 0; }
  Campaign shown(const Rules& rules, bool all_open) const;
  /// The stage after this one, if it has just been won and there is another.
  static SharedStage stage_after(const GameView& view);

 private:
  StageStars stars_;
  RoomOutput* output_;
};

}  // namespace interlace
