#pragma once

#include "common/game/view.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// The stars of the built-in stages, and which stages they open.
class StarChart {
 public:
  StarChart(StageStars stars, RoomOutput& output) : stars_(std::move(stars)), output_(&output) {}

  void note_result(const GameView& view);
  Campaign shown(const Rules& rules, bool all_open) const;
  /// The stage after this one, if it has just been won and there is another.
  static SharedStage stage_after(const GameView& view);

 private:
  int stars_of(const Stage& stage) const { return stars_.contains(stage.name) ? stars_.at(stage.name) : 0; }

  StageStars stars_;
  RoomOutput* output_;
};

}  // namespace interlace
