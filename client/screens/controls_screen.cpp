#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

class ControlsScreen final : public Screen {
 public:
  ControlsScreen(App& app, LayoutOwners owners) : Screen(app), owners_(std::move(owners)) {
    if (!owners_.empty()) layout_ = owners_.begin()->first;
    if (app.last_device() != keyboard) layout_ = pad_layout(app.last_device());
  }

  bool handle(const InputEvent& event, Time /*now*/) override {
    if (!awaited_) return false;
    const bool is_its_device = event.device == device_of(layout_);
    if (event.presses("Escape") || event.presses_start() || event.kind == InputEvent::Kind::pointer_down ||
        (!is_its_device && nav_of(event) == Nav::back)) {
      awaited_.reset();
      refusal_.clear();
    } else if (event.is_fresh_press() && is_its_device) {
      bind({layout_, *awaited_}, event.key);
    }
    return true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    const Page frame = page(ui, tr("Keys and buttons"));
    if (frame.back) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(720, 616)).inset(8);
    const int step = stepper(ui, rest.cut_top(button_height, gap), tr("Controls"), owner_of(tr, layout_));
    layout_ = cycled(layout_, step);
    for (const Action action : every<Action>())
      show_action(ui, rest.cut_top(field_height, tight_gap), action);
    if (button(ui, rest.cut_bottom(field_height).centred(400, 44), tr("Restore the usual keys"))) restore();
    std::string hint = tr("Choose an action, then press its new key or button.");
    if (awaited_)
      hint = refusal_.empty() ? tr("Press the new key or button. Esc or Start cancels.") : refusal_;
    ui.canvas.text(
        hint, rest,
        {text_size::body, refusal_.empty() ? palette::dim : palette::bad, Align::centre, !refusal_.empty()});
  }

 private:
  void show_action(Ui& ui, Rect line, Action action) {
    if (row(ui, line, std::string{keyword_of(action)}, action == Action::left)) awaited_ = action;
    line = line.inset(14, 7);
    const Rect key = line.cut_right(110);
    if (awaited_ == action) {
      ui.canvas.rounded(key, 5, palette::accent);
      ui.canvas.text("?", key, {text_size::large, palette::night, Align::centre, true});
    } else {
      draw_keycap(ui.canvas, key, app().settings().controls.key({layout_, action}));
    }
    ui.canvas.text(label_of(ui.tr, action), line, {text_size::body});
  }

  std::string owner_of(const Translator& tr, Layout layout) const {
    const auto owner = owners_.find(layout);
    return owner == owners_.end() ? label_of(tr, layout)
                                  : fmt::format("{} ({})", owner->second, label_of(tr, layout));
  }

  void bind(Binding binding, const std::string& key) {
    const Translator tr = app().tr();
    if (is_reserved(key, device_of(layout_))) {
      refusal_ = tr("The game itself needs {}. Press another.", key_label(key));
    } else if (const auto rival = app().settings().controls.rival(binding, key)) {
      refusal_ = tr("{0} is taken by {1}: {2}. Press another.", key_label(key), owner_of(tr, rival->layout),
                    label_of(tr, rival->action));
    } else {
      app().change_settings([&](Settings& settings) {
        if (!settings.controls.rival(binding, key)) settings.controls.bind(binding, key);
      });
      refusal_.clear();
      awaited_.reset();
    }
    app().play(awaited_ ? Sound::refused : Sound::accept);
  }

  /// The keyboard's shared layouts are restored together, since one may have taken another's usual key.
  void restore() {
    app().change_settings([&](Settings& settings) {
      const Controls usual;
      for (const Layout layout : every<Layout>()) {
        if (!share_keys(layout, layout_)) continue;
        for (const Action action : every<Action>())
          settings.controls.bind({layout, action}, usual.key({layout, action}));
      }
    });
  }

  LayoutOwners owners_;
  Layout layout_ = Layout::alone;
  std::optional<Action> awaited_;
  std::string refusal_;
};

}  // namespace

ScreenPtr controls_screen(App& app, LayoutOwners owners) {
  return std::make_unique<ControlsScreen>(app, std::move(owners));
}

}  // namespace interlace
