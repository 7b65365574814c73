#pragma once

#include <optional>
#include <vector>

#include "client/draw/viewport.hpp"
#include "common/base/time.hpp"
#include "common/game/view.hpp"

namespace interlace {

struct Framing {
  std::vector<Viewport> viewports;  // several if a very wide board is folded into bands
  std::optional<Rect> minimap;
  Rect bounds;  // of all of it
};

/// The whole board, as large as it fits. `scale` is pixels for each unit: a cell is a whole number of pixels.
Framing frame_whole(const Board& board, const Rect& given, float scale);

/// Shows the whole board while its cells are large enough to play on, and otherwise follows the local pieces.
class Camera {
 public:
  Framing frame(const View& view, const Look& look, const Rect& given, float scale, Time now);
  bool moving() const { return moving_; }

 private:
  std::optional<float> centre_;  // a column
  float span_ = 0;               // the columns in view
  Time last_;
  bool moving_ = false;
};

}  // namespace interlace
