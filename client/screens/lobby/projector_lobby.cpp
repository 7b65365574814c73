#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"
#include "common/game/demos.hpp"

// What the room sees while people arrive: the way in, the game, the yard and everyone's name.

namespace interlace {
namespace {

constexpr float way_in_width = 396;
constexpr float lobby_demo_height = 180;
constexpr Duration lobby_demo_turn = 12s;
/// With more, the names need all the room, and a piece would be a speck.
constexpr int most_in_projected_yard = 24;
constexpr float plates_beside_yard = 4;
constexpr float tallest_name_plate = 56;
constexpr float largest_name = 32;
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

/// The yard while it is large enough to follow, and the names.
void draw_guests(Ui& ui, Rect area, const App& app, const Match& match, BoardScene& scene) {
  const View& view = match.view();
  const int count = view.hall ? view.hall->players : static_cast<int>(view.seats.size());
  const bool has_yard = match.yard() != nullptr && count <= most_in_projected_yard;
  Rect names = area;
  if (has_yard)
    names = area.cut_bottom(
        std::min(200.F, 48 * (std::ceil(real(count) / plates_beside_yard) + (has_wall(match) ? 1.F : 0.F))),
        tight_gap);
  Rect line = (has_yard ? area : names).cut_bottom(30, tight_gap);
  if (has_yard) {
    Look look = app.look(*match.yard(), match.lineup().seats());
    look.projected = look.fills_screen = true;
    scene.draw(ui.canvas, area.inset(5), *match.yard(), look, ui.now);
    if (scene.animating(ui.now)) ui.animate();
  }
  ui.canvas.rounded(line, control_radius, faded(palette::night, 0.8F));
  line = line.inset(gap, 0);
  const TextStyle style{text_size::large, palette::text, Align::left, true};
  std::string roll = view.hall ? players_label(ui.tr, count) : readiness_label(ui.tr, view);
  if (count == 0) roll = ui.tr("Who is first?");
  ui.canvas.text(roll, line.cut_left(ui.canvas.width_of(roll, style) + 1, gap), style);
  if (has_yard && count > 0)
    ui.canvas.text(ui.tr("Push your crate to the ship to be ready."), line,
                   {text_size::large, palette::text, Align::right});
  has_wall(match) ? draw_wall(ui, names, match) : draw_name_plates(ui, names, view);
}

/// Cuts what it needs off the top of the area.
void draw_next_game(Ui& ui, Rect& area, const Match& match) {
  const Translator& tr = ui.tr;
  const SharedStage& stage = match.rules().stage;
  Rect line = area.cut_top(row_height);
  if (const auto& cup = match.view().cup) {
    ui.canvas.text(cup_progress_label(tr, *cup), line.cut_right(line.w / 2, gap),
                   {text_size::heading, palette::gold, Align::right, true});
  } else {
    ui.canvas.text(match.server_name(), line.cut_right(line.w / 3, gap),
                   {text_size::large, palette::text, Align::right});
  }
  ui.canvas.text(stage ? text_of(tr, stage->title) : text_of(tr, match.game().name), line,
                 {text_size::display, palette::text, Align::left, true});
  const std::string sentence = chosen_game_sentence(tr, match);
  const TextStyle style{text_size::large, palette::text};
  ui.canvas.paragraph(sentence, area.cut_top(ui.canvas.height_of(sentence, area.w, style), small_gap), style);
}

/// Those of the chosen game, in turn.
void draw_lobby_demo(Ui& ui, Rect area, const App& app, const Match& match, DemoPlayer& player) {
  const std::vector<std::string>& names = match.game().demos;
  const auto turn = static_cast<std::size_t>(ui.now.time_since_epoch() / lobby_demo_turn);
  const Demo* demo = names.empty() ? nullptr : find_demo(names[turn % names.size()]);
  if (demo == nullptr) return;
  player.draw(ui, area.cut_left(0.58F * area.w, small_gap), app, demo->name);
  ui.canvas.text(text_of(ui.tr, demo->title), area.cut_top(32),
                 {text_size::heading, palette::accent, Align::left, true});
  ui.canvas.paragraph(text_of(ui.tr, demo->caption), area, {text_size::body, palette::text});
}

void draw_code_column(Ui& ui, Rect column, const Invitation& invitation) {
  const Translator& tr = ui.tr;
  const TextStyle loud{32, palette::accent, Align::centre, true};
  const TextStyle quiet{text_size::note, palette::dim, Align::centre};
  if (!invitation.code()) {
    ui.canvas.text(invitation.headline(), column.cut_bottom(column.h / 2).cut_top(row_height), loud);
    ui.canvas.text(tr("To play, open Interlace and join"), column.cut_bottom(row_height),
                   {text_size::large, palette::text, Align::centre});
    return;
  }
  ui.canvas.text(tr("Scan to join"), column.cut_top(34), loud);
  if (const std::string hint = wechat_hint(tr); !hint.empty())
    ui.canvas.text(hint, column.cut_bottom(20), quiet);
  ui.canvas.text(tr("Or join {} in Interlace.", invitation.typed_address()), column.cut_bottom(20), quiet);
  ui.canvas.text(invitation.headline(), column.cut_bottom(34),
                 {text_size::heading, palette::text, Align::centre, true});
  draw_qr_code(ui.canvas, column, *invitation.code());
}

}  // namespace

Rect draw_projector_lobby(Ui& ui, const App& app, const Match& match, const Invitation& invitation,
                          BoardScene& yard, DemoPlayer& demo) {
  Rect area = ui.canvas.bounds().inset(gap);
  Rect column = area.cut_left(way_in_width, wide_gap);
  draw_next_game(ui, area, match);
  const Rect buttons = area.cut_bottom(row_height, small_gap);
  draw_guests(ui, area, app, match, yard);
  ui.canvas.rounded(column, panel_radius, palette::panel);
  column = column.inset(small_gap);
  draw_lobby_demo(ui, column.cut_bottom(lobby_demo_height, small_gap), app, match, demo);
  draw_code_column(ui, column, invitation);
  return buttons;
}

}  // namespace interlace
