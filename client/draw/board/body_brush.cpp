#include "client/draw/board/body_brush.hpp"

#include <algorithm>
#include <cmath>

namespace interlace {
namespace {

/// In pixels. Below it an outline would leave no colour.
constexpr float smallest_outlined_cell = 7;
/// In cells: how far under the outline the colour ends, so that it stays within the round corners.
constexpr float color_margin = 0.075F;

Rect grown_where_open(const Rect& cell, Joins joins, float by) {
  const auto open = [&](Cell way) { return joins.has(way) ? 0 : by; };
  const Vec before{open({0, -1}), open({-1, 0})};
  return {cell.x - before.x, cell.y - before.y, cell.w + before.x + open({0, 1}),
          cell.h + before.y + open({1, 0})};
}

/// The cell of the sheet whose quarter towards `way` has the same neighbours.
Cell sheet_cell_for(Joins joins, Cell way) {
  const bool beside = joins.has({0, way.col});
  const bool beyond = joins.has({way.row, 0});
  if (beside && beyond && !joins.has(way)) return {0, 2};
  return {beyond == (way.row < 0) ? 1 : 0, beside == (way.col < 0) ? 1 : 0};
}

}  // namespace

Joins joins_within(std::span<const Cell> body, Cell at) {
  return {at, [body](Cell other) { return std::ranges::find(body, other) != body.end(); }};
}

void BodyBrush::paint(const Rect& cell, Joins joins, Color color) {
  wash(cell, joins, color);
  if (cell_ * canvas_->scale() < smallest_outlined_cell) return;
  if (ink_.w == 0) ink_ = canvas_->patch(artwork("dockhand"), {3 * cell_, 2 * cell_});
  quarters(ink_, cell, joins, {255, 255, 255, color.a});
}

void BodyBrush::wash(const Rect& cell, Joins joins, Color color) {
  const float scale = canvas_->scale();
  canvas_->fill(grown_where_open(cell, joins, -std::round(color_margin * cell_ * scale) / scale), color);
}

void BodyBrush::rim(const Rect& cell, Joins joins, Color color, float reach) {
  if (rim_.w == 0) rim_ = canvas_->patch(artwork("dockhand_rim"), {3 * cell_, 2 * cell_});
  quarters(rim_, grown_where_open(cell, joins, reach), joins, color);
}

void BodyBrush::quarters(const Rect& sheet, const Rect& cell, Joins joins, Color tint) {
  const float side = std::max(1.F, sheet.h / 2);
  // On a whole pixel, or a quarter would be stretched.
  const float share = std::floor(side / 2) / side;
  const auto quarter = [share](const Rect& of, Cell way) {
    const Vec first{of.w * share, of.h * share};
    return Rect{of.x + (way.col < 0 ? 0 : first.x), of.y + (way.row < 0 ? 0 : first.y),
                way.col < 0 ? first.x : of.w - first.x, way.row < 0 ? first.y : of.h - first.y};
  };
  for (const Cell way : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
    const Cell from = sheet_cell_for(joins, way);
    const Rect source{sheet.x + real(from.col) * side, sheet.y + real(from.row) * side, side, side};
    canvas_->stretch(quarter(source, way), quarter(cell, way), tint);
  }
}

}  // namespace interlace
