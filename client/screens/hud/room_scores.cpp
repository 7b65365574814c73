#include "client/screens/hud/room_scores.hpp"

#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"

namespace interlace {
namespace {

constexpr float least_score_column = 280;
constexpr int steady_places = 3;
constexpr int ticks_for_a_page = 5 * ticks_per_second;

void draw_room_score(Ui& ui, Rect line, int place, const SeatView& seat, bool crowned) {
  const float size = line.h > 32 ? text_size::heading : text_size::large;
  const Color color = seat.away || seat.state == SeatState::out ? palette::faint : palette::text;
  const Rect mark = line.cut_left(size * 1.25F, size * 0.3F);
  if (crowned) {
    ui.canvas.sprite(Sprite::crown, mark, palette::gold);
  } else {
    ui.canvas.text(std::to_string(place + 1), mark, {size * 0.8F, palette::dim, Align::centre, true});
  }
  const TextStyle style{size, crowned ? palette::gold : color, Align::right, true};
  const std::string score = score_label(seat.score);
  ui.canvas.text(score, line.cut_right(std::min(ui.canvas.width_of(score, style), 0.3F * line.w), small_gap),
                 style);
  draw_name(ui, line, seat, {size, color, Align::left, true});
}

}  // namespace

float room_scores_height(const View& view, float line_height) {
  return real(view.in_round().size()) * line_height + 2 * hud_padding;
}

void draw_room_scores(Ui& ui, const Rect& area, float line_height, const View& view, const Look& look) {
  const Rect inside = draw_hud_panel(ui.canvas, area, look);
  const auto ranked = ranking(view);
  const auto leader = view.leader;
  const int count = static_cast<int>(ranked.size());
  const int columns = std::max(1, static_cast<int>(inside.w / least_score_column));
  const int rows = static_cast<int>((inside.h + 1) / line_height);
  const int turning = rows * columns - steady_places;
  const int pages = turning > 0 ? std::max(1, (count - steady_places + turning - 1) / turning) : 1;
  // The last page is a full one too.
  const int skipped =
      std::max(0, std::min(view.tick / ticks_for_a_page % pages * turning, count - rows * columns));
  for (int index = 0; index < std::min(count, rows * columns); ++index) {
    const int place = index < steady_places ? index : index + skipped;
    const Rect column = inside.column(index / rows, columns, 2 * gap);
    draw_room_score(ui, {column.x, column.y + real(index % rows) * line_height, column.w, line_height}, place,
                    *ranked[place], ranked[place]->seat == leader);
  }
}

}  // namespace interlace
