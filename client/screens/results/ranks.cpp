#include <algorithm>
#include <cmath>

#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {
namespace {

constexpr float letters_per_rank = 15;   // the width of a line, in the size of its letters
constexpr float rank_line_share = 1.5F;  // its height, likewise
constexpr float least_rank_size = text_size::note;
constexpr Duration ranks_turn = 6s;

struct RankGrid {
  int columns = 1;
  int rows = 1;
  float size = 0;
};

RankGrid grid_for(const Rect& area, int count) {
  RankGrid best;
  const int most_columns = std::max(1, static_cast<int>(area.w / (letters_per_rank * least_rank_size)));
  const int most_rows = std::max(1, static_cast<int>(area.h / (rank_line_share * least_rank_size)));
  for (int columns = 1; columns <= most_columns; ++columns) {
    const int rows = (count + columns - 1) / columns;
    const float size = std::floor(std::min({area.h / real(rows) / rank_line_share,
                                            area.w / real(columns) / letters_per_rank, text_size::display}));
    if (size > best.size) best = {columns, rows, size};
  }
  return best.size >= least_rank_size ? best : RankGrid{most_columns, most_rows, least_rank_size};
}

void number_places(std::vector<RankLine>& lines) {
  for (int index = 1; index < std::ssize(lines); ++index)
    lines[index].place = lines[index].points == lines[index - 1].points ? lines[index - 1].place : index + 1;
}

/// `best` is the points that fill a line.
void draw_rank_line(const ResultsPass& pass, Rect area, const RankLine& line, float size, std::int64_t best) {
  Canvas& canvas = pass.ui.canvas;
  const float radius = std::min(control_radius, area.h / 4);
  const float owed = (1 - pass.arrival(500ms, 900ms)) * real(line.gained.value_or(0));
  const Color color = line.gone ? palette::faint : seat_color(line.who.seat);
  canvas.rounded(area, radius, palette::panel);
  const float share = best > 0 ? std::clamp((real(line.points) - owed) / real(best), 0.F, 1.F) : 0;
  canvas.clipped({area.x, area.y, area.w * share, area.h},
                 [&] { canvas.rounded(area, radius, mixed(palette::panel, color, 0.22F)); });
  if (!line.gone && pass.match.lineup().seats().contains(line.who.seat)) canvas.frame(area, radius, 2, color);

  area = area.inset(size * 0.3F, 0);
  const bool has_medal = line.place <= 3 && line.points > 0;
  const TextStyle small{std::round(size * 0.8F), has_medal ? medal_color(line.place) : palette::dim,
                        Align::centre, true};
  canvas.text(std::to_string(line.place), area.cut_left(size * 1.2F, size * 0.2F), small);
  const TextStyle figure{size, palette::text, Align::right, true};
  const std::string points = score_label(line.points);
  canvas.text(points,
              area.cut_right(canvas.width_of(line.gained ? score_label(best) : points, figure), size * 0.5F),
              figure);
  if (line.gained > 0) {
    const std::string gain = fmt::format("+{}", *line.gained);
    const TextStyle style{small.size, palette::good, Align::right, true};
    canvas.text(gain, area.cut_right(canvas.width_of(gain, style), size * 0.3F), style);
  }

  draw_rank_name(pass.ui, area, line, {size, palette::text, Align::left, size > text_size::large});
  if (!line.who.ready) return;
  // Over the seat's tile, since a place of its own would cost a crowd the ends of their names.
  const Rect tile = area.cut_left(1.25F * size).centred(1.25F * size, 1.25F * size);
  canvas.rounded(tile, size / 6, palette::night);
  canvas.sprite(Sprite::check, tile.inset(size / 10), palette::good);
}

}  // namespace

std::vector<RankLine> round_ranks(const View& view) {
  std::vector<RankLine> lines;
  for (const SeatView* seat : ranking(view)) lines.push_back({.who = *seat, .points = seat->score});
  number_places(lines);
  return lines;
}

std::vector<RankLine> cup_ranks(const View& view) {
  std::vector<RankLine> lines;
  for (const CupStanding& standing : view.cup->standings) {
    RankLine line{.place = standing.place,
                  .who = {.name = standing.name},
                  .points = standing.points,
                  .gained = standing.gained};
    const SeatView* seat = standing.seat ? view.find(*standing.seat) : nullptr;
    line.gone = seat == nullptr;
    line.who.seat = standing.line % max_seats;
    if (seat != nullptr) {
      line.who.seat = seat->seat;
      line.who.bot = seat->bot;
      line.who.ready = seat->ready;
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

void draw_rank_name(Ui& ui, const Rect& area, const RankLine& line, TextStyle style) {
  if (line.gone) {
    style.color = palette::dim;
    ui.canvas.text(name_label(ui.tr, line.who.name), area, style);
  } else {
    draw_name(ui, area, line.who, style);
  }
}

void draw_ranks(const ResultsPass& pass, const Rect& area, std::span<const RankLine> lines) {
  if (lines.empty()) return;
  const int count = static_cast<int>(lines.size());
  const RankGrid grid = grid_for(area, count);
  const int fitting = grid.columns * grid.rows;
  const int first = pass.leaf((count + fitting - 1) / fitting, ranks_turn) * fitting;
  const float height = std::min(area.h / real(grid.rows), 3 * grid.size);
  const float between = std::min(small_gap, height / 10);
  for (int index = 0; index < std::min(fitting, count - first); ++index) {
    const Rect column = area.column(index / grid.rows, grid.columns, small_gap);
    draw_rank_line(pass, {column.x, column.y + real(index % grid.rows) * height, column.w, height - between},
                   lines[first + index], grid.size, lines.front().points);
  }
}

}  // namespace interlace
