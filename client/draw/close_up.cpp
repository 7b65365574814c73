#include "client/draw/close_up.hpp"

namespace interlace {

Framing frame_close_up(const Board& board, Columns action, const Rect& area, float scale) {
  constexpr int beside = 2;
  constexpr float largest = 48;
  const int needed = std::min(board.width(), action.last - action.first + 2 * beside);
  const float fitting = std::min({largest, area.h / real(board.height()), area.w / real(needed)});
  // A board that nearly fits is better whole.
  const float whole = area.w / real(board.width());
  const float cell =
      std::max(1.F, std::floor((whole > 0.9F * fitting ? std::min(whole, fitting) : fitting) * scale)) /
      scale;
  const int shown = std::clamp(static_cast<int>(area.w / cell + 0.01F), 1, board.width());
  const int first = std::clamp((action.first + action.last - shown) / 2, 0, board.width() - shown);
  Framing framing;
  framing.bounds = area.centred(real(shown) * cell, real(board.height()) * cell);
  framing.bounds.x = std::round(framing.bounds.x * scale) / scale;
  framing.bounds.y = std::round(framing.bounds.y * scale) / scale;
  framing.viewports.push_back({framing.bounds, cell, real(first)});
  return framing;
}

}  // namespace interlace
