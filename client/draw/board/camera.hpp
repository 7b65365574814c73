#pragma once

#include <optional>
#include <vector>

#include "client/draw/board/viewport.hpp"
#include "common/base/time.hpp"
#include "common/game/view.hpp"

namespace interlace {

struct Framing {
  std::vector<Viewport> viewports;  // several for a board folded into bands, or for players far apart
  std::optional<Rect> minimap;
  Rect bounds;  // of all of it
};

/// The whole board, as large as it fits. `scale` is pixels for each unit: a cell is a whole number of pixels.
Framing frame_whole(const Board& board, const Rect& given, float scale);
/// The board's whole height about these columns, with as many beside them as fit.
Framing frame_close_up(const Board& board, Columns action, const Rect& area, float scale);

/// Gives players a board as high as the area: the whole of it if that fits, and otherwise the columns around
/// their pieces, in a pane for each group of neighbours.
class Camera {
 public:
  Framing frame(const View& view, const Look& look, const Rect& given, float scale, Time now);
  bool moving() const { return moving_; }

 private:
  struct Pane {
    SeatSet seats;
    std::optional<float> centre;  // a column
    float span = 0;               // the columns in view
  };

  /// Without the time that has `elapsed`, it jumps.
  Viewport follow(Pane& pane, const View& view, const Rect& room, float closest, float scale,
                  std::optional<float> elapsed);

  std::vector<Pane> panes_;
  Time last_;
  bool moving_ = false;
};

}  // namespace interlace
