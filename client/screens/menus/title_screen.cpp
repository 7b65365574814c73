#include <array>
#include <string>
#include <string_view>

#include "client/draw/board/dockhand.hpp"
#include "client/draw/scenery.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "proto/files/puzzle_file.hpp"

namespace interlace {
namespace {

constexpr float title_cell = 48;
constexpr float title_quay_height = 140;
constexpr float title_menu_width = 400;
constexpr float play_button_height = 88;

/// Its cells are counted from the quay's edge, with row -1 standing on it.
void draw_title_hand(Canvas& canvas, const Viewport& port, Seat seat, const std::array<Cell, 4>& cells,
                     Expression expression) {
  draw_dockhand(canvas, port, {cells, seat_color(seat), seat_mark(seat), {expression}});
}

void draw_title_crate(Canvas& canvas, const Viewport& port, std::string_view art, Cell corner) {
  const Rect cell = port.rect_of(corner);
  canvas.art(artwork(art), {cell.x, cell.y, 2 * port.cell, 2 * port.cell});
}

/// Two dockhands heave a safe along the quay, and a third waits for it on the ship.
void draw_title_picture(Canvas& canvas) {
  const Rect bounds = canvas.bounds();
  const float top = bounds.bottom() - title_quay_height;
  canvas.as_backdrop([&] {
    draw_scenery(canvas, bounds, menu_harbour, top + gap);
    draw_weather(canvas, bounds, menu_harbour, top + gap, 0);
  });

  const Viewport port{{bounds.centre().x, top}, title_cell};
  Rect quay{0, top, port.rect_of(Cell{0, 5}).x, title_quay_height};
  canvas.fill(quay, palette::ink);
  quay = quay.cut_top(icon_size);
  canvas.clipped(quay, [&] {
    for (Rect rest = quay; rest.w > 0;) canvas.art(artwork("stripes"), rest.cut_left(4 * quay.h));
  });
  draw_title_crate(canvas, port, "safe", {-2, -7});
  draw_title_hand(canvas, port, 0, {{{-2, -13}, {-1, -13}, {-1, -12}, {-1, -11}}}, Expression::pushing);
  draw_title_hand(canvas, port, 1, {{{-2, -9}, {-2, -8}, {-1, -10}, {-1, -9}}}, Expression::pushing);

  constexpr Columns ship{6, 13};
  draw_title_crate(canvas, port, "crate", {-2, 10});
  draw_title_hand(canvas, port, 3, {{{-2, 8}, {-1, 7}, {-1, 8}, {-1, 9}}}, Expression::glad);
  for (int col = ship.first; col < ship.last; ++col) {
    const char* end = col == ship.first ? "ship_left" : "ship_right";
    const Artwork& part = artwork(col > ship.first && col + 1 < ship.last ? "ship_middle" : end);
    const float height = title_cell * real(part.height) / real(part.width);
    canvas.art(part, {port.rect_of(Cell{0, col}).x, top - 0.53F * height, title_cell, height});
  }
}

class TitleScreen final : public Screen {
 public:
  using Screen::Screen;

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    draw_title_picture(ui.canvas);
    Rect area = ui.canvas.bounds();
    const Rect quay = area.cut_bottom(title_quay_height);
    area = area.centred(area.w, 470);
    draw_logo(ui.canvas, area.cut_top(180, tight_gap));
    ui.canvas.text(tr("One board. Everyone pushes."), area.cut_top(row_height, 3 * gap),
                   {text_size::heading, palette::text, Align::centre, true});

    area = area.centred(title_menu_width, area.h);
    if (button(ui, area.cut_top(play_button_height, wide_gap), tr.as("round", "Play"),
               {.tone = Tone::primary, .preferred = true, .size = text_size::display})) {
      app().open(local_match(app()));
    }
    const Rect line = area.cut_top(field_height);
    if (button(ui, line.column(0, 2, gap), tr("Join a game"))) app().open(join_screen(app()));
    if (button(ui, line.column(1, 2, gap), tr("Host a game"))) app().open(host_screen(app()));
    show_the_rest(
        ui, quay.centred(content_area(ui.canvas).w, quay.h).inset(0, wide_gap).cut_bottom(field_height));
  }

 private:
  void show_the_rest(Ui& ui, const Rect& line) {
    const Translator& tr = ui.tr;
    constexpr int count = 9;
    int index = 0;
    const auto offers = [&](const std::string& label) {
      return button(ui, line.column(index++, count, small_gap), label);
    };
    if (offers(tr("How to play"))) app().open(demos_screen(app()));
    if (offers(tr("Tutorial"))) app().open(puzzle_screen(app(), tutorial_lessons(), 1));
    if (offers(tr("Cargo stages"))) app().open(stages_screen(app()));
    if (offers(tr("Workshop"))) open_workshop(app());
    if (offers(tr("Puzzles"))) app().open(puzzles_screen(app()));
    if (offers(tr("Replays"))) app().open(replays_screen(app()));
    if (offers(tr("High scores"))) app().open(scores_screen(app()));
    if (offers(tr("Settings"))) app().open(settings_screen(app()));
    if (offers(tr("Quit"))) app().quit();
  }
};

}  // namespace

ScreenPtr title_screen(App& app) {
  return std::make_unique<TitleScreen>(app);
}

}  // namespace interlace
