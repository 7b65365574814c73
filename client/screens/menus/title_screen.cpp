#include "client/screens/app.hpp"
#include "client/screens/hud/pictures.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "proto/files/puzzle_file.hpp"

namespace interlace {
namespace {

class TitleScreen final : public Screen {
 public:
  using Screen::Screen;

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Rect area = ui.canvas.bounds().centred(1120, 600);
    draw_picture(ui.canvas, area.cut_right(490, 90),
                 {"............", "............", "..a.........", ">>aabb.c....", "..abbccc....",
                  "............", ".........dd.", ".........dd.", "............", "............",
                  "E.........F.", "EE.BB...CCF.", "EGGGBB.CCFFA", "DDGAAA.HHHAA", "DDBBAC.EHGGA"});
    draw_logo(ui.canvas, area.cut_top(124, tight_gap));
    ui.canvas.text(tr("One board. Everyone pushes."), area.cut_top(32, 30).inset(4, 0),
                   {text_size::heading, palette::dim});

    if (button(ui, area.cut_top(62, gap), tr("Play here"),
               {.tone = Tone::primary, .preferred = true, .size = text_size::heading})) {
      app().open(local_match(app()));
    }
    if (button(ui, area.cut_top(main_button_height, gap), tr("Host a game"), {.size = text_size::large}))
      app().open(host_screen(app()));
    if (button(ui, area.cut_top(main_button_height, 30), tr("Join a game"), {.size = text_size::large}))
      app().open(join_screen(app()));

    Rect line = area.cut_top(button_height, gap);
    if (button(ui, line.column(0, 3, gap), tr("Tutorial")))
      app().open(puzzle_screen(app(), tutorial_lessons(), 1));
    if (button(ui, line.column(1, 3, gap), tr("Puzzles"))) app().open(puzzles_screen(app()));
    if (button(ui, line.column(2, 3, gap), tr("Cargo stages"))) app().open(stages_screen(app()));
    line = area.cut_top(button_height, gap);
    if (button(ui, line.column(0, 2, gap), tr("Replays"))) app().open(replays_screen(app()));
    if (button(ui, line.column(1, 2, gap), tr("High scores"))) app().open(scores_screen(app()));
    line = area.cut_top(button_height, gap);
    if (button(ui, line.column(0, 2, gap), tr("Settings"))) app().open(settings_screen(app()));
    if (button(ui, line.column(1, 2, gap), tr("Quit"))) app().quit();
    if (app().settings().solved.empty()) {
      ui.canvas.text(tr("New to pushing? The tutorial takes two minutes."), area.inset(4, 0),
                     {text_size::body, palette::faint});
    }
  }
};

}  // namespace

ScreenPtr title_screen(App& app) {
  return std::make_unique<TitleScreen>(app);
}

}  // namespace interlace
