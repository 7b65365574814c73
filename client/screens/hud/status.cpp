#include "client/draw/board/tiles.hpp"
#include "client/draw/callouts/catalogue_look.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"

namespace interlace {
namespace {

constexpr float figure_width = 104;
constexpr float wide_figure_width = 150;
constexpr float caption_height = 16;
/// They reach beyond a narrow board, as far as the header is free.
constexpr float least_room_for_figures = 780;

struct ShownFigure {
  const Figure* figure = nullptr;
  std::string label;
  std::string value;
  Color color;
  float width = figure_width;
};

Color color_of_figure(const Figure& figure, int tick) {
  if (figure.team) return team_color(*figure.team);
  return is_urgent(figure, tick) && figure.tone.empty() ? palette::bad : color_named(figure.tone);
}

float width_of_figure(const Figure& figure) {
  const bool is_score = figure.format == FigureFormat::score || figure.format == FigureFormat::own_score;
  const bool is_marked_clock = !figure.icon.empty() && figure.format != FigureFormat::number;
  return is_score || is_marked_clock ? wide_figure_width : figure_width;
}

/// The teams' stand on the two sides of the rest.
std::vector<ShownFigure> figures_that_fit(const Translator& tr, const View& view, int tick,
                                          std::optional<Seat> own, float room) {
  std::vector<ShownFigure> shown;
  for (const Figure& figure : view.figures) {
    const auto value = figure_text(figure, view, tick, own);
    if (!value) continue;
    room -= width_of_figure(figure);
    if (room < 0) break;
    shown.push_back(
        {&figure, text_of(tr, figure.label), *value, color_of_figure(figure, tick), width_of_figure(figure)});
  }
  std::ranges::stable_sort(shown, {},
                           [](const ShownFigure& it) { return it.figure->team ? 2 * *it.figure->team : 1; });
  return shown;
}

void draw_figure(Canvas& canvas, Rect cell, const ShownFigure& shown, float zoom) {
  const Figure& figure = *shown.figure;
  if (figure.leads && zoom > 1) {
    const float side = caption_height * zoom;
    const float caption = canvas.width_of(shown.label, {text_size::caption * zoom});
    canvas.sprite(Sprite::crown, {cell.centre().x - caption / 2 - side - tight_gap, cell.y, side, side},
                  palette::gold);
  }
  canvas.text(shown.label, cell.cut_top(caption_height * zoom).inset(2, 0),
              {text_size::caption * zoom, palette::dim, Align::centre});
  if (figure.format == FigureFormat::stars) {
    draw_stars(canvas, cell.inset(0, 3),
               static_cast<int>(std::clamp<std::int64_t>(figure.value, 0, max_stars)));
    return;
  }
  const TextStyle style{text_size::large * zoom * zoom, shown.color, Align::centre, true};
  if (figure.team || !figure.icon.empty()) {
    const Sprite icon = figure.team ? team_mark(*figure.team) : sprite_named(figure.icon);
    cell =
        cell.centred(std::min(cell.w, canvas.width_of(shown.value, style) + style.size + small_gap), cell.h);
    canvas.sprite(icon, cell.cut_left(style.size, small_gap),
                  icon == Sprite::heart ? palette::bad : shown.color);
  }
  canvas.text(shown.value, cell, style);
}

}  // namespace

void draw_status(Ui& ui, const Rect& area, const View& view, int tick, SeatSet local) {
  const auto own = local.size() == 1 ? std::optional{*local.begin()} : std::nullopt;
  const auto figures = figures_that_fit(ui.tr, view, tick, own, std::max(area.w, least_room_for_figures));
  if (figures.empty()) return;
  float width = 0;
  for (const ShownFigure& figure : figures) width += figure.width;
  const float zoom = std::max(1.F, std::min(area.h / status_height, area.w / width));
  Rect rest = area.centred(width * zoom, area.h);
  for (const ShownFigure& figure : figures)
    draw_figure(ui.canvas, rest.cut_left(figure.width * zoom), figure, zoom);
}

}  // namespace interlace
