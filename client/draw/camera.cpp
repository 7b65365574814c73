#include "client/draw/camera.hpp"

#include <utility>

namespace interlace {
namespace {

constexpr float smallest_playable_cell = 12;
constexpr float largest_cell = 48;
constexpr float band_gap = 22;
constexpr float minimap_height = 52;
constexpr float minimap_gap = 10;
/// Columns kept in view on each side of the local pieces.
constexpr float margin = 8;

float whole_pixels(float cell, float scale) {
  return std::max(1.F, std::floor(std::min(cell, largest_cell) * scale)) / scale;
}

/// A layout that has run out of room leaves an area of no size, or of less.
Rect with_room(const Rect& area, float least_height) {
  return {area.x, area.y, std::max(1.F, area.w), std::max(least_height, area.h)};
}

Rect snapped(Rect area, float scale) {
  area.x = std::round(area.x * scale) / scale;
  area.y = std::round(area.y * scale) / scale;
  return area;
}

float cell_for(const Board& board, const Rect& area, int bands) {
  const int columns = (board.width() + bands - 1) / bands;
  return std::min(area.w / real(columns),
                  (area.h - band_gap * real(bands - 1)) / real(bands * board.height()));
}

/// The columns that hold the local pieces, or their lanes while they have none.
std::optional<Columns> local_columns(const View& view, SeatSet local) {
  std::optional<Columns> span;
  for (const Seat seat : view.in_round() & local) {
    const auto& piece = view.find(seat)->piece;
    const int col = piece ? piece->col : view.lane(seat).first;
    span = span ? Columns{std::min(span->first, col), std::max(span->last, col + box_size)}
                : Columns{col, col + box_size};
  }
  return span;
}

}  // namespace

Framing frame_whole(const Board& board, const Rect& given, float scale) {
  const Rect area = with_room(given, 1);
  int bands = 1;
  while (bands < board.width() && cell_for(board, area, bands) < smallest_playable_cell &&
         cell_for(board, area, bands + 1) > 1.15F * cell_for(board, area, bands)) {
    ++bands;
  }
  const float cell = whole_pixels(cell_for(board, area, bands), scale);
  const int columns = (board.width() + bands - 1) / bands;
  const float height = cell * real(board.height());
  Framing framing;
  framing.bounds = area.centred(cell * real(columns), real(bands) * (height + band_gap) - band_gap);
  Rect rest = framing.bounds;
  for (int first = 0; first < board.width(); first += columns) {
    Rect band = snapped(rest.cut_top(height, band_gap), scale);
    band.w = cell * real(std::min(columns, board.width() - first));
    framing.viewports.push_back({band, cell, real(first)});
  }
  return framing;
}

Framing Camera::frame(const View& view, const Look& look, const Rect& given, float scale, Time now) {
  const Rect area = with_room(given, minimap_height + minimap_gap + 1);
  const float elapsed = std::min(0.05F, seconds_of(now - std::exchange(last_, now)));
  const float width = real(view.board.width());
  const float height = real(view.board.height());
  const auto local = local_columns(view, look.local);
  Rect rest = area;
  const Rect minimap = rest.cut_bottom(minimap_height, minimap_gap);
  const float closest = whole_pixels(std::min(rest.h / height, 24.F), scale);
  moving_ = false;
  if (!local || area.w / width >= std::min(smallest_playable_cell, closest)) {
    centre_.reset();
    return frame_whole(view.board, area, scale);
  }

  const float needed = real(local->last - local->first) + 2 * margin;
  // The zoom changes in steps, or it would breathe with every move of two players.
  const float least_span = rest.w / closest;
  if (!centre_ || needed > span_ || needed < 0.6F * span_ || span_ < least_span) {
    span_ = std::min(width, needed > least_span ? needed * 1.2F : least_span);
  }
  const float cell = whole_pixels(rest.w / span_ + 0.001F, scale);
  const float shown = std::min(width, std::max(1.F, std::floor(rest.w / cell)));
  // It holds still while the pieces are near the middle, so that aiming is against a steady board.
  const float middle = real(local->first + local->last) / 2;
  const float slack = std::max(0.F, (shown - needed) / 4);
  const float from = centre_.value_or(middle);
  const float goal =
      std::clamp(std::clamp(from, middle - slack, middle + slack), shown / 2, width - shown / 2);
  moving_ = centre_ && !look.reduced_motion && std::abs(goal - from) > 0.02F;
  centre_ = std::clamp(moving_ ? from + (goal - from) * (1 - std::exp(-12 * elapsed)) : goal, shown / 2,
                       width - shown / 2);

  const Rect board = snapped(rest.centred(shown * cell, height * cell), scale);
  const float first_col = std::round((*centre_ - shown / 2) * cell * scale) / (cell * scale);
  return {{{board, cell, first_col}},
          Rect{board.x, minimap.y, board.w, minimap.h},
          {board.x, area.y, board.w, area.h}};
}

}  // namespace interlace
