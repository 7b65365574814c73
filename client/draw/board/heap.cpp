#include "client/draw/board/heap.hpp"

#include <vector>

#include "client/draw/board/body_brush.hpp"
#include "client/draw/board/tiles.hpp"
#include "common/game/stage.hpp"

namespace interlace {
namespace {

constexpr float smallest_seamed_cell = 8;
constexpr float smallest_marked_settled_cell = 12;

Color dulled(Color color) {
  return mixed(color, rgb(0x3A4160), 0.5F);
}

class HeapPainter {
 public:
  HeapPainter(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
              const SettledShapes& shapes)
      : canvas_(&canvas),
        port_(port),
        board_(&view.board),
        shapes_(&shapes),
        brush_(canvas, port.cell),
        by_shape_(is_colored_by_shape(view, look)) {
    for (Seat seat = 0; seat < max_seats; ++seat) colors_[seat] = dulled(player_color(seat, view));
  }

  void paint(Cell at) {
    const Rect cell = port_.rect_of(at);
    const auto owner = owner_of(board_->at(at));
    if (!owner) {
      brush_.paint(cell, {}, dulled(palette::unowned));
      return;
    }
    const Remnant remnant = shapes_->at(at);
    const Joins joins{at, [&](Cell other) {
                        return board_->contains(other) && board_->at(other) == board_->at(at) &&
                               shapes_->at(other).body == remnant.body;
                      }};
    brush_.paint(cell, joins, by_shape_ ? dulled(shape_color(remnant.shape)) : colors_[*owner]);
    if (remnant.feature == Remnant::Feature::mark) {
      if (!by_shape_ && port_.cell >= smallest_marked_settled_cell)
        canvas_->sprite(seat_mark(*owner), cell.inset(0.29F * cell.w), faded(palette::night, 0.45F));
    } else if (remnant.feature != Remnant::Feature::none) {
      const bool straddles = remnant.feature == Remnant::Feature::straddling_face && joins.has({0, -1});
      faces_.push_back({straddles ? cell.x : cell.centre().x, cell.centre().y});
    }
  }

  /// Last, since a face is wider than its cell.
  void paint_faces() const {
    for (const Vec face : faces_) draw_face(*canvas_, face, port_.cell, {Expression::asleep}, 0.8F);
  }

 private:
  Canvas* canvas_;
  Viewport port_;
  const Board* board_;
  const SettledShapes* shapes_;
  BodyBrush brush_;
  bool by_shape_;
  BySeat<Color> colors_{};
  std::vector<Vec> faces_;
};

}  // namespace

void draw_heap(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
               const SettledShapes& shapes) {
  const float seam = port.cell >= smallest_seamed_cell ? 0.5F : 0;
  const Color classic = view.phase == Phase::over ? palette::classic_over : palette::classic_settled;
  const Artwork& rock = artwork("rock");
  HeapPainter painter{canvas, port, view, look, shapes};
  const auto draw_cell = [&](Cell at) {
    const Ground ground = ground_at(view.rules.stage, at);
    if (ground == Ground::plate || ground == Ground::gate) return;
    if (ground == Ground::rock) {
      canvas.art(rock, port.rect_of(at));
    } else if (look.classic) {
      canvas.fill(port.rect_of(at).inset(seam), classic);
    } else {
      painter.paint(at);
    }
  };
  const Columns columns = port.columns(view.board);
  for (int row = 0; row < view.board.height(); ++row) {
    for (int col = columns.first; col < columns.last; ++col) {
      if (view.board.at({row, col}) != Tile::empty) draw_cell({row, col});
    }
  }
  painter.paint_faces();
}

}  // namespace interlace
