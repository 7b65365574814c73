#include <algorithm>
#include <cmath>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"

// What the room sees while people arrive: the way in, everyone's name, and the game.

namespace interlace {
namespace {

constexpr float way_in_width = 380;
constexpr float chosen_game_height = 170;
constexpr float tallest_name_plate = 104;
constexpr float largest_name = 52;
constexpr float name_plate_gap = 5;

struct NameGrid {
  int columns = 1;
  float height = 0;  // of a row
  float size = 0;    // of the letters
};

/// The one with the largest letters.
NameGrid name_grid_for(const Rect& area, int count) {
  constexpr float letters_across = 10;
  NameGrid best;
  for (int columns = 1; columns <= 6; ++columns) {
    const int rows = std::max(1, (count + columns - 1) / columns);
    const float height = std::min(tallest_name_plate, (area.h + name_plate_gap) / real(rows));
    const float size =
        std::floor(std::min({largest_name, 0.66F * height, area.w / real(columns) / letters_across}));
    if (size > best.size) best = {columns, height, size};
  }
  return best;
}

void draw_name_plate(Ui& ui, Rect plate, const SeatView& seat, const View& view, float size) {
  Canvas& canvas = ui.canvas;
  const bool absent = !is_present(seat);
  canvas.rounded(plate, control_radius, absent ? palette::panel : palette::control);
  if (seat.ready) canvas.frame(plate, control_radius, std::max(2.F, size / 10), palette::good);
  const float space = size / 4;
  plate = plate.inset(1.4F * space, 0);
  // The mark of being ready takes the badge's place, so that a long name keeps its room.
  const Rect badge = plate.cut_left(size, space);
  if (seat.ready) {
    canvas.sprite(Sprite::check, badge, palette::good);
  } else {
    draw_badge(canvas, badge, seat.seat, absent ? 0.4F : 1);
  }
  if (const auto points = cup_points_of(view, seat.seat)) {
    const TextStyle style{std::floor(0.75F * size), palette::gold, Align::right, true};
    const std::string text = std::to_string(*points);
    canvas.text(text, plate.cut_right(canvas.width_of(text, style) + 1, space), style);
  }
  Color ink = absent ? palette::faint : palette::text;
  if (seat.team) {
    canvas.sprite(team_mark(*seat.team), plate.cut_right(0.8F * size, space / 2), team_color(*seat.team));
    ink = mixed(ink, team_color(*seat.team), 0.7F);
  }
  canvas.text(name_label(ui.tr, seat.name), plate, {size, ink, Align::left, true});
}

/// Down the columns: team by team, and in a cup the best first.
void draw_name_plates(Ui& ui, const Rect& area, const View& view) {
  std::vector<const SeatView*> seats;
  seats.reserve(view.seats.size());
  for (const SeatView& seat : view.seats) seats.push_back(&seat);
  std::ranges::stable_sort(seats, {}, [&](const SeatView* seat) {
    return std::pair{seat->team.value_or(max_teams), -cup_points_of(view, seat->seat).value_or(0)};
  });
  const int count = static_cast<int>(seats.size());
  const NameGrid grid = name_grid_for(area, count);
  const int rows = (count + grid.columns - 1) / grid.columns;
  for (int index = 0; index < count; ++index) {
    const int row = index % rows;
    const Rect line{area.x, area.y + real(row) * grid.height, area.w, grid.height - name_plate_gap};
    draw_name_plate(ui, line.column(index / rows, grid.columns, name_plate_gap), *seats[index], view,
                    grid.size);
  }
}

void draw_roll_call(Ui& ui, Rect area, const View& view) {
  const Translator& tr = ui.tr;
  Rect line = area.cut_top(compact_row_height, tight_gap);
  if (view.cup) {
    ui.canvas.text(cup_progress_label(tr, *view.cup), line.cut_right(line.w / 2, gap),
                   {text_size::heading, palette::gold, Align::right, true});
  }
  if (view.seats.empty()) {
    ui.canvas.text(tr("Who is first?"), area, {text_size::display, palette::faint, Align::centre, true});
    return;
  }
  ui.canvas.text(readiness_label(tr, view), line, {text_size::heading, palette::dim});
  draw_name_plates(ui, area, view);
}

void draw_code_column(Ui& ui, Rect column, const Match& match, const Invitation& invitation) {
  const Translator& tr = ui.tr;

  const TextStyle lead{text_size::large, palette::text, Align::centre};
  ui.canvas.text(match.server_name(), column.cut_top(row_height, tight_gap),
                 {text_size::heading, palette::text, Align::centre, true});
  if (!invitation.code()) {
    draw_placeholder(ui.canvas, panel(ui.canvas, column), tr("To play, open Interlace and join"));
    return;
  }
  if (const std::string hint = wechat_hint(tr); !hint.empty())
    ui.canvas.text(hint, column.cut_bottom(label_height), {text_size::note, palette::dim, Align::centre});
  const Rect foot = column.cut_bottom(label_height);
  ui.canvas.text(tr("Or join {} in Interlace.", to_type(invitation.address())), foot,
                 {text_size::body, palette::dim, Align::centre});
  ui.canvas.text(tr("Scan to play, with nothing to install"), column.cut_bottom(30, tight_gap), lead);
  draw_qr_code(ui.canvas, column, *invitation.code());
}

}  // namespace

Rect draw_projector_lobby(Ui& ui, const App& app, const Match& match, const Invitation& invitation,
                          BoardScene& /*yard*/, DemoPlayer& demo) {
  Rect area = ui.canvas.bounds().inset(24, wide_gap);
  Rect column = area.cut_left(way_in_width, 2 * gap);
  draw_chosen_game(ui, column.cut_bottom(chosen_game_height, gap), app, match, demo);
  draw_code_column(ui, column, match, invitation);
  ui.canvas.text(invitation.headline(), area.cut_top(button_height, tight_gap),
                 {text_size::display, palette::accent, Align::left, true});
  const Rect buttons = area.cut_bottom(row_height, gap);
  draw_roll_call(ui, area, match.view());
  return buttons;
}

}  // namespace interlace
