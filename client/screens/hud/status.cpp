#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/draw/callouts/catalogue_look.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"

namespace interlace {
namespace {

constexpr float figure_width = 104;
constexpr float wide_figure_width = 140;
constexpr float caption_height = 14;
constexpr float measure_size = 28;
constexpr float progress_height = 22;
constexpr float widest_progress = 520;
/// They reach beyond a narrow board, as far as the header is free.
constexpr float least_room_for_figures = 780;
constexpr float top_bar_title_width = 290;
/// The round's delay stands there.
constexpr float top_bar_corner_width = 64;
constexpr std::size_t most_asides = 3;

struct ShownFigure {
  const Figure* figure = nullptr;
  std::string label;
  std::string value;
  Color color;
};

struct ShownFigures {
  std::vector<ShownFigure> measures;  // one, or one for each team
  std::vector<ShownFigure> asides;
  std::optional<ShownFigure> clock;
};

Color color_of_figure(const Figure& figure, int tick) {
  if (figure.team) return team_color(*figure.team);
  return is_urgent(figure, tick) && figure.tone.empty() ? palette::bad : color_named(figure.tone);
}

float width_of_figure(const Figure& figure) {
  const bool is_short = figure.aside || (figure.icon.empty() && (figure.filled || is_clock(figure)));
  return is_short ? figure_width : wide_figure_width;
}

ShownFigures figures_to_show(const Translator& tr, const View& view, int tick, std::optional<Seat> own) {
  ShownFigures all;
  for (const Figure& figure : view.figures) {
    const auto value = figure_text(figure, view, tick, own);
    if (!value) continue;
    const ShownFigure shown{&figure, text_of(tr, figure.label), *value, color_of_figure(figure, tick)};
    if (is_clock(figure)) {
      all.clock = shown;
    } else if (figure.aside) {
      if (all.asides.size() < most_asides) all.asides.push_back(shown);
    } else if (all.measures.empty() || (figure.team && all.measures.size() < max_teams)) {
      all.measures.push_back(shown);
    }
  }
  return all;
}

void draw_figure(Canvas& canvas, Rect cell, const ShownFigure& shown, float zoom) {
  const Figure& figure = *shown.figure;
  const TextStyle caption{std::round(text_size::caption * zoom), palette::dim, Align::centre};
  const Rect top = cell.cut_top(caption_height * zoom);
  if (figure.leads) {
    const float left = top.centre().x + canvas.width_of(shown.label, caption) / 2 + tight_gap;
    canvas.sprite(Sprite::crown, {left, top.y, top.h, top.h}, palette::gold);
  }
  canvas.text(shown.label, top.inset(2, 0), caption);
  const TextStyle style{std::round((figure.aside ? text_size::large : measure_size) * zoom), shown.color,
                        Align::centre, true};
  if (figure.team || !figure.icon.empty()) {
    const Sprite icon = figure.team ? team_mark(*figure.team) : sprite_named(figure.icon);
    const float side = 0.8F * style.size;
    cell = cell.centred(std::min(cell.w, canvas.width_of(shown.value, style) + side + small_gap), cell.h);
    canvas.sprite(icon, cell.cut_left(side, tight_gap), icon == Sprite::heart ? palette::bad : shown.color);
  }
  canvas.text(shown.value, cell, style);
}

/// Between teams it is a rope, with a knot where their colours meet.
void draw_progress(Canvas& canvas, const Rect& area, const Figure& figure, float zoom) {
  const Rect bar = area.centred(area.w - 2 * wide_gap * zoom, progress_height * zoom);
  const auto place_at = [&](int percent, float side) {
    return Rect{bar.x + bar.w * real(percent) / 100, bar.y, 0, bar.h}.centred(side, side);
  };
  const int filled = figure.filled.value_or(0);
  canvas.rounded(bar.inset(-3), bar.h, palette::black);
  canvas.rounded(bar, bar.h, figure.team ? team_color(1 - *figure.team) : palette::control);
  canvas.clipped({bar.x, bar.y, bar.w * real(filled) / 100, bar.h}, [&] {
    canvas.rounded(bar, bar.h, figure.team ? team_color(*figure.team) : palette::accent);
  });
  canvas.rounded({bar.x + bar.h / 2, bar.y + bar.h / 6, bar.w - bar.h, bar.h / 6}, bar.h,
                 faded(palette::white, 0.18F));
  if (figure.team) {
    canvas.fill(bar.centred(2, bar.h), palette::black);
    const Rect knot = place_at(filled, 1.5F * bar.h);
    canvas.sprite(Sprite::diamond, knot.inset(-4), palette::black);
    canvas.sprite(Sprite::diamond, knot, palette::rope);
  }
  for (int index = 0; const int mark : figure.marks) {
    const Rect star = place_at(mark, 1.5F * bar.h);
    canvas.sprite(Sprite::star, star.inset(-6 * zoom).moved({0, -zoom}), palette::black);
    canvas.sprite(Sprite::star, star, index++ < figure.stars ? palette::gold : palette::faint);
  }
}

void draw_figures(Ui& ui, Rect area, const View& view, int tick, SeatSet local) {
  const auto own = local.size() == 1 ? std::optional{*local.begin()} : std::nullopt;
  const auto [measures, asides, clock] = figures_to_show(ui.tr, view, tick, own);
  const float zoom = std::max(1.F, std::min(area.h / status_height, area.w / least_room_for_figures * 1.2F));
  const Rect whole = area;
  const Rect clock_cell = clock ? area.cut_right(width_of_figure(*clock->figure) * zoom) : Rect{};
  float width = 0;
  for (const ShownFigure& it : measures) width += width_of_figure(*it.figure) * zoom;
  for (const ShownFigure& it : asides) width += width_of_figure(*it.figure) * zoom;
  const bool has_bar = !measures.empty() && measures.front().figure->filled;
  const float bar = has_bar ? std::clamp(area.w - width, 0.F, widest_progress * zoom) : 0;

  // In the middle of the window, where there is room for that.
  const float middle = std::clamp(ui.canvas.bounds().centre().x, whole.x, whole.right());
  area.x = std::max(area.x, std::min(middle - (width + bar) / 2, area.right() - width - bar));
  const auto draw_next = [&](const ShownFigure& it) {
    draw_figure(ui.canvas, area.cut_left(width_of_figure(*it.figure) * zoom), it, zoom);
  };
  for (const ShownFigure& measure : measures) {
    draw_next(measure);
    if (has_bar && &measure == &measures.front())
      draw_progress(ui.canvas, area.cut_left(bar), *measure.figure, zoom);
  }
  for (const ShownFigure& aside : asides) draw_next(aside);
  if (clock) draw_figure(ui.canvas, clock_cell, *clock, zoom);
}

}  // namespace

void draw_status(Ui& ui, const Rect& area, const View& view, int tick, SeatSet local) {
  const bool is_header = area.h > status_height;
  draw_figures(ui, is_header ? area : area.centred(std::max(area.w, least_room_for_figures), area.h), view,
               tick, local);
}

void draw_top_bar(Ui& ui, const View& view, int tick, const Look& look) {
  Rect band = ui.canvas.bounds().cut_top(status_height + wide_gap);
  if (!look.classic) ui.canvas.fill(band, palette::night);
  band = band.inset(wide_gap, small_gap);
  Rect name = band.cut_left(top_bar_title_width, gap);
  if (view.cup)
    ui.canvas.text(cup_round_label(ui.tr, *view.cup), name.cut_top(caption_height),
                   {text_size::caption, palette::dim});
  if (view.game && !look.classic) {
    ui.canvas.text(
        view.rules.stage ? text_of(ui.tr, view.rules.stage->title) : text_of(ui.tr, view.game->name), name,
        {text_size::heading, palette::text, Align::left, true});
  }
  band.cut_right(top_bar_corner_width);
  draw_figures(ui, band, view, tick, look.local);
}

}  // namespace interlace
