#include <algorithm>
#include <cmath>
#include <string>

#include "client/languages/labels.hpp"
#include "client/screens/demo/demo_player.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/game/demos.hpp"

namespace interlace {
namespace {

constexpr float demo_list_width = 240;
constexpr float demo_caption_height = 60;

class DemosScreen final : public Screen {
 public:
  DemosScreen(App& app, std::string_view first)
      : Screen(app), shown_(find_demo(first) != nullptr ? find_demo(first) : &demos().front()) {}

  void show(Ui& ui) override {
    Page frame = page(ui, ui.tr("How to play"));
    if (frame.back) app().close(*this);
    const Rect column = frame.body.cut_left(demo_list_width, wide_gap);
    const int count = static_cast<int>(demos().size());
    list(ui, column, "demos", count, std::max(row_height, std::floor(column.h / real(count))),
         [&](int index, const Rect& line) { show_line(ui, line, demos()[index]); });

    Rect rest = panel(ui.canvas, frame.body);
    ui.canvas.text(text_of(ui.tr, shown_->caption), rest.cut_bottom(demo_caption_height).inset(gap, 0),
                   {text_size::heading, palette::text, Align::centre});
    player_.draw(ui, rest, app(), shown_->name);
  }

 private:
  void show_line(Ui& ui, const Rect& line, const Demo& demo) {
    const std::string id = "demo " + demo.name;
    row(ui, line, id, &demo == shown_);
    if (ui.focus.id == id) shown_ = &demo;
    ui.canvas.text(text_of(ui.tr, demo.title), line.inset(wide_gap, 0),
                   {text_size::large, &demo == shown_ ? palette::accent : palette::text, Align::left, true});
  }

  const Demo* shown_;
  DemoPlayer player_;
};

}  // namespace

ScreenPtr demos_screen(App& app, std::string_view first) {
  return std::make_unique<DemosScreen>(app, first);
}

}  // namespace interlace
