#include "client/screens/hud/stage_brief.hpp"

#include "client/languages/labels.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float star_line_height = 22;
constexpr float star_size = 13;

/// In crates and rows for the whole board, once the round has begun and they are known.
std::string goal_of(const Translator& tr, const View& view, Star star) {
  const int bays = std::max(1, view.board.width() / view.rules.stage->bay.width());
  const auto total = view.haul ? view.haul->total : std::nullopt;
  const std::string crates =
      total ? tr.plural("{} crate", "{} crates", (std::int64_t{star.percent} * *total + 99) / 100)
            : tr("{}% of the crates", star.percent);
  return star.rows == 0 ? crates
                        : crates + " · " + tr.plural("{} row", "{} rows", std::int64_t{star.rows} * bays);
}

}  // namespace

void draw_stage_brief(Ui& ui, Rect& column, const View& view) {
  if (!view.rules.stage) return;
  const Stage& stage = *view.rules.stage;
  constexpr float least = 2 * gap + label_height + max_stars * star_line_height;
  if (column.h < least) return;
  const std::string hint = text_of(ui.tr, stage.hint);
  const TextStyle words{column.w > 400 ? text_size::body : text_size::note, palette::dim};
  float hint_height = ui.canvas.height_of(hint, column.w - 2 * gap, words) + small_gap;
  if (hint.empty() || least + hint_height > column.h) hint_height = 0;

  Rect rest = panel(ui.canvas, column.cut_top(least + hint_height, small_gap));
  ui.canvas.text(text_of(ui.tr, stage.title), rest.cut_top(label_height),
                 {text_size::body, palette::accent, Align::left, true});
  if (hint_height > 0) ui.canvas.paragraph(hint, rest.cut_top(hint_height), words);
  const int earned = view.haul ? view.haul->stars.value_or(0) : 0;
  for (int index = 0; index < max_stars; ++index) {
    Rect line = rest.cut_top(star_line_height);
    Rect stars = line.cut_left(max_stars * star_size, small_gap);
    for (int star = 0; star <= index; ++star)
      ui.canvas.sprite(Sprite::star, stars.cut_left(star_size),
                       index < earned ? palette::gold : palette::faint);
    ui.canvas.text(goal_of(ui.tr, view, stage.stars[index]), line,
                   {text_size::note, index < earned ? palette::good : palette::text});
  }
}

}  // namespace interlace
