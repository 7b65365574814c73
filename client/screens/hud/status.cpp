#include "client/screens/hud/hud.hpp"

#include "client/draw/board/layers.hpp"
#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr float figure_width = 104;
constexpr float score_width = 150;
constexpr float caption_height = 16;

struct StatusFigure {
  std::string caption;
  std::string value;
  Color color = palette::text;
  std::optional<Sprite> icon;
  float width = figure_width;
  std::optional<int> stars;  // in place of a value
  bool leads = false;
};

std::string countdown_label(int ticks) {
  return clock_label(std::max(0, ticks + ticks_per_second - 1));
}

StatusFigure time_figure(const Translator& tr, const View& view, int tick) {
  const auto limit = view.rules.time_limit_ticks;
  if (!limit) return {tr("Time"), clock_label(tick)};
  if (in_sudden_death(view))
    return {tr("Sudden death"), '+' + clock_label(std::max(0, tick - *limit)), palette::bad, Sprite::bolt,
            score_width};
  const bool urgent = *limit - tick <= 10 * ticks_per_second;
  return {tr("Time left"), countdown_label(*limit - tick), urgent ? palette::bad : palette::text};
}

/// With any handicap, as the leaderboard has it.
std::int64_t leading_score(const View& view) {
  const SeatSet leaders = outcome_of(view).winners;
  return leaders.empty() ? view.score : view.find(*leaders.begin())->score;
}

StatusFigure team_figure(const Translator& tr, const View& view, Team team) {
  return {team_label(tr, team),
          score_label(view.teams[team].score),
          team_color(team),
          team_mark(team),
          score_width,
          std::nullopt,
          leading_team(view) == team};
}

void add_haul_figures(const Translator& tr, const View& view, std::vector<StatusFigure>& figures) {
  const Haul& haul = *view.haul;
  if (haul.stars) figures.push_back({.caption = tr("Stars"), .stars = haul.stars});
  if (view.lives) {
    figures.push_back({tr("Lives"), std::to_string(*view.lives),
                       *view.lives <= 1 ? palette::bad : palette::text, Sprite::heart});
  }
  if (haul.total) {
    figures.push_back({tr("Delivered"), fmt::format("{} / {}", haul.delivered, *haul.total)});
  } else {
    figures.push_back(
        {tr("Streak"), std::to_string(haul.streak), haul.streak > 1 ? palette::good : palette::text});
  }
  if (view.lives && *view.lives < haul.most_lives) {
    figures.push_back({tr("Rows to a life"), std::to_string(haul.rows_to_life), palette::good});
  } else {
    figures.push_back({tr("Rows"), std::to_string(view.lines)});
  }
}

std::vector<StatusFigure> figures_of(const Translator& tr, const View& view, int tick) {
  std::vector<StatusFigure> figures;
  if (view.teams.size() == max_teams) {
    figures = {team_figure(tr, view, 0), time_figure(tr, view, tick), team_figure(tr, view, 1)};
  } else if (const auto goal = view.rules.goal_rows) {
    figures = {{tr("Rows left"), std::to_string(std::max(0, *goal - view.lines)), palette::accent},
               time_figure(tr, view, tick)};
  } else {
    figures.push_back({has_winners(view.rules) ? tr("Top score") : tr("Score"),
                       score_label(leading_score(view)), palette::accent, std::nullopt, score_width});
    if (view.haul) {
      add_haul_figures(tr, view, figures);
    } else {
      figures.push_back({tr("Rows"), std::to_string(view.lines)});
      figures.push_back({tr("Level"), std::to_string(view.level)});
    }
    figures.push_back(time_figure(tr, view, tick));
  }
  if (const auto every = view.rules.lane_ticks) {
    const int left = *every - tick % *every;
    figures.push_back({tr("New lanes in"), countdown_label(left),
                       left <= lane_warning_ticks ? palette::accent : palette::text});
  }
  return figures;
}

void draw_figure(Canvas& canvas, Rect cell, const StatusFigure& figure, float zoom) {
  if (figure.leads && zoom > 1) {
    const float side = caption_height * zoom;
    const float caption = canvas.width_of(figure.caption, {text_size::caption * zoom});
    canvas.sprite(Sprite::crown, {cell.centre().x - caption / 2 - side - tight_gap, cell.y, side, side},
                  palette::gold);
  }
  canvas.text(figure.caption, cell.cut_top(caption_height * zoom).inset(2, 0),
              {text_size::caption * zoom, palette::dim, Align::centre});
  if (figure.stars) draw_stars(canvas, cell.inset(0, 3), *figure.stars);
  const TextStyle style{text_size::large * zoom * zoom, figure.color, Align::centre, true};
  if (figure.icon) {
    cell =
        cell.centred(std::min(cell.w, canvas.width_of(figure.value, style) + style.size + small_gap), cell.h);
    canvas.sprite(*figure.icon, cell.cut_left(style.size, small_gap),
                  figure.icon == Sprite::heart ? palette::bad : figure.color);
  }
  canvas.text(figure.value, cell, style);
}

}  // namespace

void draw_status(Ui& ui, const Rect& area, const View& view, int tick) {
  const std::vector<StatusFigure> figures = figures_of(ui.tr, view, tick);
  float width = 0;
  for (const StatusFigure& figure : figures) width += figure.width;
  const float zoom = std::max(1.F, std::min(area.h / status_height, area.w / width));
  Rect rest = area.centred(width * zoom, area.h);
  for (const StatusFigure& figure : figures)
    draw_figure(ui.canvas, rest.cut_left(figure.width * zoom), figure, zoom);
}

}  // namespace interlace
