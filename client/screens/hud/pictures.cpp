#include "client/screens/hud/pictures.hpp"

#include "client/draw/board/camera.hpp"
#include "client/draw/board/ground.hpp"
#include "client/draw/board/layers.hpp"
#include "client/draw/board/tiles.hpp"

namespace interlace {

void draw_picture(Canvas& canvas, const Rect& area, std::initializer_list<std::string_view> rows) {
  View view;
  view.board = Board{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
  const Viewport port = frame_whole(view.board, area.inset(4), canvas.scale()).viewports.front();
  draw_ground(canvas, port, view, {});
  Cell at;
  for (const std::string_view row : rows) {
    for (at.col = 0; at.col < std::ssize(row); ++at.col) {
      const char sign = row[at.col];
      if (sign >= 'a' && sign <= 'h') draw_tile(canvas, port.rect_of(at), sign - 'a', {});
      if (sign >= 'A' && sign <= 'H') view.board.set(at, tile_of(sign - 'A'));
      if (sign == '>')
        canvas.sprite(Sprite::arrow_right, port.rect_of(at).inset(port.cell * 0.15F), seat_color(0));
    }
    ++at.row;
  }
  draw_settled(canvas, port, view, {});
}

}  // namespace interlace
