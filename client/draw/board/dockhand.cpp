#include "client/draw/board/dockhand.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "client/draw/board/body_brush.hpp"

namespace interlace {
namespace {

/// In pixels.
constexpr float smallest_cell_with_face = 7;
constexpr float smallest_cell_with_mark = 9;
/// In cells.
constexpr float face_side = 1.5F;

/// Where a dockhand's cells are, once it is squashed. What it loses one way it partly gains the other.
class SquashedGrid {
 public:
  SquashedGrid(const Viewport& port, const Dockhand& hand) {
    const auto [left, right] = std::ranges::minmax(hand.cells, {}, &Cell::col);
    const Cell first{hand.cells.front().row, left.col};
    const Vec span{real(right.col - left.col + 1), real(hand.cells.back().row - first.row + 1)};
    const Vec squash = hand.pose.squash;
    const Vec bulge = Vec{std::abs(squash.y), std::abs(squash.x)} * 0.6F;
    const Vec size = span + bulge - Vec{std::abs(squash.x), std::abs(squash.y)};
    const Vec shift = Vec{std::max(0.F, squash.x), std::max(0.F, squash.y)} - bulge * 0.5F;
    first_ = first;
    cell_ = port.shifted(shift).rect_of(first);
    cell_.w *= size.x / span.x;
    cell_.h *= size.y / span.y;
  }

  Rect rect_of(Cell at) const {
    return cell_.moved({real(at.col - first_.col) * cell_.w, real(at.row - first_.row) * cell_.h});
  }

 private:
  Cell first_;
  Rect cell_;
};

}  // namespace

Anatomy anatomy_of(std::span<const Cell> cells) {
  Anatomy anatomy;
  for (int longest = 0, run = 0, index = 0; index < std::ssize(cells); ++index) {
    const Cell at = cells[index];
    run = index > 0 && cells[index - 1] + Cell{0, 1} == at ? run + 1 : 1;
    if (run <= longest) continue;
    longest = run;
    anatomy = {at + Cell{0, -(run - 1) / 2}, run % 2 == 0};
  }
  // In half cells, and a step between rows counts for more, since the face is wide.
  int farthest = 1;
  for (const Cell at : cells) {
    const int distance = 3 * std::abs(at.row - anatomy.face.row) +
                         std::abs(2 * (at.col - anatomy.face.col) + (anatomy.straddles ? 1 : 0));
    if (distance <= farthest) continue;
    farthest = distance;
    anatomy.mark = at;
  }
  return anatomy;
}

void draw_dockhand(Canvas& canvas, const Viewport& port, const Dockhand& hand) {
  const SquashedGrid grid{port, hand};
  BodyBrush brush{canvas, port.cell};
  for (const Cell at : hand.cells) brush.paint(grid.rect_of(at), joins_within(hand.cells, at), hand.color);
  const Anatomy anatomy = anatomy_of(hand.cells);
  const float opacity = real(hand.color.a) / 255;
  if (hand.mark && anatomy.mark && port.cell * canvas.scale() >= smallest_cell_with_mark) {
    const float side = 0.5F * port.cell;
    canvas.sprite(*hand.mark, grid.rect_of(*anatomy.mark).centred(side, side),
                  faded(palette::ink, 0.75F * opacity));
  }
  const Rect face = grid.rect_of(anatomy.face);
  draw_face(canvas, {anatomy.straddles ? face.x : face.centre().x, face.centre().y}, port.cell, hand.pose,
            opacity);
}

void draw_rim(Canvas& canvas, const Viewport& port, const Dockhand& hand, Color color, float reach) {
  const SquashedGrid grid{port, hand};
  BodyBrush brush{canvas, port.cell};
  for (const Cell at : hand.cells) brush.rim(grid.rect_of(at), joins_within(hand.cells, at), color, reach);
}

void draw_face(Canvas& canvas, Vec centre, float cell, const Pose& pose, float opacity) {
  static const std::array faces{&artwork("face_calm"),  &artwork("face_pushing"), &artwork("face_pushed"),
                                &artwork("face_stuck"), &artwork("face_asleep"),  &artwork("face_glad")};
  if (cell * canvas.scale() < smallest_cell_with_face) return;
  const float side = face_side * cell;
  const Rect patch =
      canvas.patch(*faces[static_cast<std::size_t>(pose.expression)], {side, side}, pose.facing);
  canvas.stamp(patch, centre - Vec{side, side} * 0.5F, faded(palette::white, opacity));
}

void draw_portrait(Canvas& canvas, const Rect& area, Seat seat, Expression expression,
                   std::optional<Team> team) {
  using Build = std::array<Cell, 4>;
  static constexpr std::array builds{
      Build{{{0, 1}, {1, 0}, {1, 1}, {1, 2}}}, Build{{{0, 0}, {1, 0}, {1, 1}, {1, 2}}},
      Build{{{0, 1}, {0, 2}, {1, 0}, {1, 1}}}, Build{{{0, 2}, {1, 0}, {1, 1}, {1, 2}}},
      Build{{{0, 0}, {0, 1}, {1, 1}, {1, 2}}}};
  const float cell =
      std::max(1.F, std::floor(std::min(area.w / 3, area.h / 2) * canvas.scale())) / canvas.scale();
  const Viewport port{{area.centre().x - 1.5F * cell, area.bottom() - 2 * cell}, cell};
  draw_dockhand(canvas, port,
                {builds[seat % builds.size()],
                 team ? team_color(*team) : seat_color(seat),
                 seat_mark(seat),
                 {expression}});
}

}  // namespace interlace
