#include <algorithm>
#include <cmath>

#include "client/screens/round/round_page.hpp"

namespace interlace {

void draw_countdown(Ui& ui, const Rect& board, int seconds, const std::string& goal, bool large) {
  Canvas& canvas = ui.canvas;
  const Rect disc = board.centred(150, 150).moved({0, -40});
  canvas.rounded(disc, 75, faded(palette::night, 0.85F));
  canvas.frame(disc, 75, 5, palette::accent);
  canvas.text(std::to_string(seconds), disc,
              {seconds < 100 ? text_size::giant : text_size::display, palette::text, Align::centre, true});

  // It wraps on a narrow board, and leaves the previews beside that in view.
  const float room = std::max(board.w, 280.F) - 4 * gap;
  const float size = large ? text_size::display : text_size::heading;
  const TextStyle style{room < 13 * size ? std::floor(0.75F * size) : size, palette::text, Align::centre,
                        true};
  const float height = canvas.height_of(goal, room, style);
  // Lines of about one length leave no word alone on the last.
  const float even = canvas.width_of(goal, style) * Canvas::line_height(style) / height + 2 * style.size;
  const float width = even < room && canvas.height_of(goal, even, style) <= height ? even : room;
  const Rect words{disc.centre().x - width / 2, disc.bottom() + 2 * wide_gap, width, height};
  canvas.rounded(words.inset(-wide_gap, -gap), dialog_radius, faded(palette::night, 0.92F));
  canvas.frame(words.inset(-wide_gap, -gap), dialog_radius, 2, palette::accent);
  canvas.paragraph(goal, words, style);
}

}  // namespace interlace
