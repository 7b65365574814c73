#include "client/draw/broadcast/shots.hpp"

#include <algorithm>
#include <cmath>

namespace interlace {

Viewport shot_around(const Board& board, Vec middle, Vec sight, const Rect& area, float scale) {
  const float width = real(board.width());
  const float rows = real(board.height());
  const float fitting = std::min(area.w / sight.x, area.h / std::min(sight.y, rows));
  const float cell = std::max(1.F, std::floor(fitting * scale)) / scale;
  const float shown = std::clamp(std::floor(area.w / cell + 0.01F), 1.F, std::max(1.F, width));
  Rect place = area.centred(shown * cell, rows * cell);
  if (place.h > area.h) place.y = area.y - std::clamp(middle.y * cell - area.h / 2, 0.F, place.h - area.h);
  place.x = std::round(place.x * scale) / scale;
  place.y = std::round(place.y * scale) / scale;
  return {place, cell, std::max(0.F, std::min(std::round(middle.x - shown / 2), width - shown))};
}

Viewport wide_shot(const Board& board, const Rect& area, float scale) {
  constexpr float widest_bay = 32;
  return shot_around(board, {}, {widest_bay, real(board.height())}, area, scale);
}

}  // namespace interlace
