#include <set>

#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

/// Cheap keyboards lose some keys when others are held, which players take for a fault of the game.
class KeyTestScreen final : public Screen {
 public:
  using Screen::Screen;

  bool update(Time /*now*/) override { return std::exchange(changed_, false); }

  bool handle(const InputEvent& event, Time /*now*/) override {
    changed_ = true;
    if (event.kind == InputEvent::Kind::focus_lost) held_.clear();
    if (event.device != keyboard || event.key.empty() || event.key == "Escape") return false;
    event.kind == InputEvent::Kind::press ? void(held_.insert(event.key)) : void(held_.erase(event.key));
    most_ = std::max(most_, held_.size());
    return true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Test the keyboard"));
    if (frame.back) app().close(*this);
    ui.canvas.paragraph(
        tr("Everyone hold the keys that you use together. A key that stays dark is one that this keyboard "
           "cannot register with the others: choose another, or use a gamepad. Esc leaves."),
        frame.body.cut_top(64, small_gap), {text_size::body, palette::dim});
    Rect rows = frame.body.cut_top(2 * 160 + 16, wide_gap);
    Rect line;
    for (int index = 0; index <= static_cast<int>(Layout::numpad); ++index) {
      if (index % 3 == 0) line = rows.cut_top(160, wide_gap);
      const auto layout = static_cast<Layout>(index);
      draw_keys(ui, panel(ui.canvas, line.column(index % 3, 3, wide_gap), label_of(tr, layout, ui.keymap)),
                layout, Rules{}, held_);
    }
    Rect now =
        panel(ui.canvas, frame.body.cut_top(110), tr("Held now: {}. Most at once: {}.", held_.size(), most_));
    for (const std::string& key : held_) {
      if (now.w >= 72)
        draw_keycap(ui.canvas, now.cut_left(72, small_gap).centred(72, 44), ui.keymap.label(key), true);
    }
  }

 private:
  std::set<std::string> held_;
  std::size_t most_ = 0;
  bool changed_ = false;
};

}  // namespace

ScreenPtr key_test_screen(App& app) {
  return std::make_unique<KeyTestScreen>(app);
}

}  // namespace interlace
