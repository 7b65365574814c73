#include "client/screens/score_line.hpp"

#include "client/languages/labels.hpp"

namespace interlace {

void draw_score_line(Ui& ui, Rect line, const ScoreEntry& entry, int place, bool highlighted) {
  Canvas& canvas = ui.canvas;
  const Color ink = highlighted ? palette::accent : palette::text;
  const TextStyle aside{14, highlighted ? palette::accent : palette::dim, Align::right};
  canvas.text(std::to_string(place), line.cut_left(24, 8), aside);
  canvas.text(score_label(entry.score), line.cut_left(104, 20), {16, ink, Align::right, true});
  canvas.text(date_label(entry.date), line.cut_right(136, 6), aside);
  canvas.text(clock_label(entry.ticks), line.cut_right(64), aside);
  canvas.text(ui.tr("Rows: {}", entry.lines), line.cut_right(96, 8), aside);
  if (entry.bots) {
    canvas.text(ui.tr("with bots"), line.cut_right(70), {13, aside.color, Align::right});
    canvas.sprite(Sprite::bot, line.cut_right(14, 8), aside.color);
  }
  canvas.text(names_label(entry.names), line, {15, ink});
}

}  // namespace interlace
