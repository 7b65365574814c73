#include "client/screens/hud/score_line.hpp"

#include "client/languages/labels.hpp"

namespace interlace {

void draw_score_line(Ui& ui, Rect line, const ScoreEntry& entry, int place, bool highlighted,
                     RankedBy ranked_by) {
  Canvas& canvas = ui.canvas;
  const Color ink = highlighted ? palette::accent : palette::text;
  const TextStyle aside{text_size::note, highlighted ? palette::accent : palette::dim, Align::right};
  canvas.text(std::to_string(place), line.cut_left(24, small_gap), aside);
  const std::string points = score_label(entry.score);
  canvas.text(ranked_by == RankedBy::time ? stopwatch_label(entry.ticks) : points,
              line.cut_left(104, wide_gap), {text_size::body, ink, Align::right, true});
  canvas.text(date_label(entry.date), line.cut_right(136, small_gap), aside);
  canvas.text(ranked_by == RankedBy::time ? points : clock_label(entry.ticks), line.cut_right(64), aside);
  canvas.text(ui.tr("Rows: {}", entry.lines), line.cut_right(96, small_gap), aside);
  if (entry.bots) {
    canvas.text(ui.tr("with bots"), line.cut_right(70), {text_size::note, aside.color, Align::right});
    canvas.sprite(Sprite::bot, line.cut_right(14, small_gap), aside.color);
  }
  canvas.text(names_label(ui.tr, entry.names), line, {text_size::body, ink});
}

}  // namespace interlace
