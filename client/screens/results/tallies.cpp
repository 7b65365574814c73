#include <ranges>

#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results_pass.hpp"
#include "client/ui/widgets.hpp"

namespace interlace {
namespace {

constexpr float most_figures_width = 520;
constexpr float least_figure_width = 40;
constexpr std::size_t most_tally_columns = 6;

struct TallyColumn {
  std::string heading;
  std::int64_t Tally::* figure = nullptr;  // without one, the score
  float width = 0;
};

/// What matters most, as far as there is room. What not every game has is shown if someone has done it.
std::vector<TallyColumn> columns_for(const Translator& tr, const View& view) {
  std::vector<TallyColumn> columns{{tr("Score")},
                                   {tr("Deliveries"), &Tally::deliveries},
                                   {tr("Steals"), &Tally::steals},
                                   {tr("Assists"), &Tally::assists},
                                   {tr("Knockouts"), &Tally::knockouts}};
  std::erase_if(columns, [&](const TallyColumn& column) {
    const auto has_some = [&](const SeatView& seat) {
      return seat.tally && (*seat.tally).*column.figure > 0;
    };
    return column.figure != nullptr && std::ranges::none_of(view.seats, has_some);
  });
  const bool is_plain = columns.size() == 1;
  columns.push_back({tr("Cells cleared"), &Tally::cells_cleared});
  if (is_plain) columns.push_back({tr("Pieces"), &Tally::pieces});
  columns.push_back({tr("Pushes given"), &Tally::pushes_given});
  columns.push_back({tr("Pushes taken"), &Tally::pushes_taken});
  columns.resize(std::min(columns.size(), most_tally_columns));
  return columns;
}

/// Each is as wide as its heading asks, as far as they all fit.
void share_out_width(Canvas& canvas, std::vector<TallyColumn>& columns) {
  float total = 0;
  for (TallyColumn& column : columns) {
    const float figure = least_figure_width + (column.figure == nullptr ? 4 * gap : 0);
    column.width = std::max(figure, canvas.width_of(column.heading, {text_size::caption})) + wide_gap;
    total += column.width;
  }
  for (TallyColumn& column : columns) column.width *= std::min(1.F, most_figures_width / total);
}

}  // namespace

void show_tallies(Ui& ui, Rect area, const Match& match) {
  const Translator& tr = ui.tr;
  const auto ranked = ranking(match.view());
  const int count = static_cast<int>(ranked.size());
  constexpr float height = compact_row_height;
  Rect head = area.cut_top(20, small_gap).inset(10, 0);
  if (real(count) * height > area.h + 4) head.w -= scroll_bar_room;
  std::vector<TallyColumn> columns = columns_for(tr, match.view());
  share_out_width(ui.canvas, columns);
  for (const TallyColumn& column : std::views::reverse(columns))
    ui.canvas.text(column.heading, head.cut_right(column.width - small_gap, small_gap),
                   {text_size::caption, palette::dim, Align::right});
  const auto draw_line = [&](int index, Rect line) {
    const SeatView& seat = *ranked[index];
    const bool local = match.lineup().seats().contains(seat.seat);
    const Tally tally = seat.tally.value_or(Tally{});

    line = line.inset(10, 0);
    for (const TallyColumn& column : std::views::reverse(columns)) {
      ui.canvas.text(score_label(column.figure == nullptr ? seat.score : tally.*column.figure),
                     line.cut_right(column.width), {text_size::body, palette::text, Align::right, local});
    }
    const auto better =
        std::ranges::count_if(ranked, [&](const SeatView* other) { return other->score > seat.score; });
    ui.canvas.text(std::to_string(better + 1), line.cut_left(22, 10),
                   {text_size::note, palette::dim, Align::right});
    if (seat.ready) ui.canvas.sprite(Sprite::check, line.cut_right(icon_size, small_gap), palette::good);
    draw_name(ui, line, seat, {text_size::body, palette::text, Align::left, local});
  };
  // One's own line stays in sight, however far down it is.
  const SeatSet own = match.lineup().seats();
  const auto mine =
      std::ranges::find_if(ranked, [&](const SeatView* seat) { return own.contains(seat->seat); }) -
      ranked.begin();
  if (mine < count && real(mine + 1) * height > area.h + 4) {
    Rect pinned = area.cut_bottom(height - 4, small_gap);
    pinned.w -= scroll_bar_room;
    ui.canvas.rounded(pinned, control_radius, palette::control_lit);
    draw_line(static_cast<int>(mine), pinned);
  }
  list(ui, area, "tallies", count, height, [&](int index, const Rect& line) {
    row(ui, line, fmt::format("tally {}", index));
    draw_line(index, line);
  });
}

}  // namespace interlace
