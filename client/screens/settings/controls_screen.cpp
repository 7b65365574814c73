#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr float key_slot_width = 104;

class ControlsScreen final : public Screen {
 public:
  ControlsScreen(App& app, LayoutOwners owners) : Screen(app), owners_(std::move(owners)) {
    if (!owners_.empty()) layout_ = owners_.begin()->first;
    if (keymap().last_device != keyboard) layout_ = pad_layout(keymap().last_device);
  }

  bool handle(const InputEvent& event, Time /*now*/) override {
    if (!awaited_) return false;
    const bool is_its_device = event.device == device_of(layout_);
    if (event.presses("Escape") || event.presses_start() || event.kind == InputEvent::Kind::pointer_down ||
        (!is_its_device && nav_of(event) == Nav::back)) {
      stop_waiting();
    } else if (event.is_fresh_press() && is_its_device) {
      refusal_ = bind(*awaited_, event.key);
      if (refusal_.empty()) stop_waiting();
      app().play(awaited_ ? Sound::refused : Sound::accept);
    }
    return true;
  }

  bool takes_unknown_pad(const std::string& model) override {
    stop_waiting();
    app().open(teach_pad_screen(app(), model));
    return true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    if (!is_at_hand(layout_)) {
      layout_ = Layout::alone;
      stop_waiting();
    }
    const Page frame = page(ui, tr("Keys and buttons"));
    if (frame.back) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(1080, 616)).inset(8);
    show_choice_of_layout(ui, rest.cut_top(button_height, wide_gap));
    const Rect lists = rest.cut_top(real(action_count) * (field_height + tight_gap), tight_gap);
    Rect left = lists.column(0, 2, 2 * wide_gap);
    Rect right = lists.column(1, 2, 2 * wide_gap);
    const int count = static_cast<int>(
        std::ranges::count_if(every<Control>(), [&](Control it) { return has_control(layout_, it); }));
    for (int index = 0; index < count; ++index) {
      Rect& column = index < (count + 1) / 2 ? left : right;
      show_control(ui, column.cut_top(field_height + tight_gap, tight_gap + 2), static_cast<Control>(index));
    }
    show_buttons(ui, rest.cut_bottom(field_height));
    ui.canvas.text(
        hint(tr), rest,
        {text_size::body, refusal_.empty() ? palette::dim : palette::bad, Align::centre, !refusal_.empty()});
  }

 private:
  /// The first or the second key of a control.
  struct Slot {
    Control control = Control::left;
    std::size_t index = 0;

    bool operator==(const Slot&) const = default;
  };

  const Keymap& keymap() const { return app().keymap(); }
  bool is_at_hand(Layout layout) const {
    return device_of(layout) == keyboard || keymap().pad(device_of(layout));
  }

  void stop_waiting() {
    awaited_.reset();
    refusal_.clear();
  }

  void show_choice_of_layout(Ui& ui, const Rect& area) {
    std::string name = owner_of(ui.tr, layout_);
    if (device_of(layout_) != keyboard) name += " · " + printable(keymap().pad(device_of(layout_))->name, 40);
    const int step = stepper(ui, area, "", name, true, "layout");
    if (step == 0) return;
    layout_ = cycled(layout_, step);
    while (!is_at_hand(layout_)) layout_ = cycled(layout_, step);
  }

  void show_control(Ui& ui, Rect line, Control control) {
    const Keys& keys = keymap().controls().keys({layout_, control});
    ui.canvas.rounded(line, control_radius, faded(palette::control, 0.4F));
    const Rect slots = line.cut_right(real(keys_per_control) * key_slot_width, small_gap);
    ui.canvas.text(label_of(ui.tr, control), line.inset(14, 0),
                   {text_size::body, keys.empty() ? palette::bad : palette::text});
    for (std::size_t index = 0; index < keys_per_control; ++index) {
      const Slot slot{control, index};
      const Rect area = slots.column(static_cast<int>(index), keys_per_control);
      const Ui::Hit hit = ui.item(fmt::format("{} {}", keyword_of(control), index), area, {slot == Slot{}});
      if (hit.activated) awaited_ = slot;
      if (hit.focused) draw_control(ui, area, true);
      const Rect cap = area.inset(8);
      if (awaited_ == slot) {
        ui.canvas.rounded(cap, 5, palette::accent);
        ui.canvas.text("?", cap, {text_size::large, palette::night, Align::centre, true});
      } else if (index < keys.size()) {
        draw_keycap(ui.canvas, cap, keymap().label(keys[index], device_of(layout_)));
      } else {
        ui.canvas.frame(cap, 5, 1, palette::edge);
        ui.canvas.sprite(Sprite::plus, cap.inset(9), palette::faint);
      }
    }
  }

  void show_buttons(Ui& ui, const Rect& line) {
    const Translator& tr = ui.tr;
    const bool is_pad = device_of(layout_) != keyboard;
    Rect area = line.centred(is_pad ? 800 + gap : 400, line.h);
    if (button(ui, area.cut_left(400, gap),
               is_pad ? tr("Restore the usual buttons") : tr("Restore the usual keys")))
      app().change_settings([&](Settings& settings) { keymap().restore(settings, layout_); });
    if (is_pad && button(ui, area, tr("Its buttons are mixed up…")))
      app().open(teach_pad_screen(app(), keymap().pad(device_of(layout_))->model));
  }

  std::string hint(const Translator& tr) const {
    if (!refusal_.empty()) return refusal_;
    if (!awaited_) return tr("Choose a place, then press its new key or button. An action can have two.");
    const std::string cancel =
        device_of(layout_) == keyboard ? keymap().label("Escape") : keymap().label({layout_, Control::start});
    return tr("Press the new key or button, or the same one to remove it. {} cancels.", cancel);
  }

  std::string owner_of(const Translator& tr, Layout layout) const {
    const std::string label = label_of(tr, layout, keymap());
    const auto owner = owners_.find(layout);
    return owner == owners_.end() ? label : fmt::format("{} ({})", owner->second, label);
  }

  /// A gamepad's button can be one thing in a round and another in menus, so a third control may be in the
  /// way.
  bool may_take(Binding taker, const std::string& key, Binding giver) const {
    const auto is_giver = [&](Binding it) { return it == giver; };
    return !key.empty() && may_bind(taker, key) &&
           std::ranges::all_of(keymap().controls().rivals(taker, key), is_giver);
  }

  /// Another control of the same player gets this slot's key in exchange. Returns why not, if it is refused.
  std::string bind(Slot slot, const std::string& key) {
    const Translator tr = app().tr();
    const Binding binding{layout_, slot.control};
    const std::string label = keymap().label(key, device_of(layout_));
    // Where the slash is elsewhere, typing it still opens the chat.
    if (!may_bind(binding, key) || (key == "Slash" && label == "/"))
      return tr("The game itself needs {}. Press another.", label);

    Keys keys = keymap().controls().keys(binding);
    const std::string old = slot.index < keys.size() ? keys[slot.index] : "";
    if (key == old) {
      std::erase(keys, key);
    } else if (std::ranges::count(keys, key) > 0) {
      std::ranges::reverse(keys);
    } else {
      old.empty() ? keys.push_back(key) : void(keys[slot.index] = key);
    }
    if (keys.empty() && is_for_menus(slot.control)) return tr("Menus need a button for this. Press another.");

    std::map<Binding, Keys> changes{{binding, keys}};
    for (const Binding rival : keymap().controls().rivals(binding, key)) {
      Keys& its_keys = changes[rival] = keymap().controls().keys(rival);
      std::ranges::replace(its_keys, key, old);
      std::erase_if(its_keys,
                    [&](const std::string& it) { return it == old && !may_take(rival, old, binding); });
      if (rival.layout != layout_ || its_keys.empty())
        return tr("{0} is taken by {1}: {2}. Press another.", label, owner_of(tr, rival.layout),
                  label_of(tr, rival.control));
    }
    app().change_settings([&](Settings& settings) {
      for (const auto& [changed, its_keys] : changes) keymap().choose(settings, changed, its_keys);
    });
    return {};
  }

  LayoutOwners owners_;
  Layout layout_ = Layout::alone;
  std::optional<Slot> awaited_;
  std::string refusal_;
};

}  // namespace

ScreenPtr controls_screen(App& app, LayoutOwners owners) {
  return std::make_unique<ControlsScreen>(app, std::move(owners));
}

}  // namespace interlace
