#include "client/input/pad_mapping.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

struct AskedButton {
  std::string_view name;  // in SDL's mappings
  Rect place;             // in the picture
  float radius = 4;
};

constexpr Vec pad_picture_size{440, 200};
constexpr auto asked_buttons = std::to_array<AskedButton>({{"dpup", {80, 65, 30, 30}},
                                                           {"dpdown", {80, 125, 30, 30}},
                                                           {"dpleft", {50, 95, 30, 30}},
                                                           {"dpright", {110, 95, 30, 30}},
                                                           {"a", {328, 127, 34, 34}, 17},
                                                           {"b", {362, 93, 34, 34}, 17},
                                                           {"x", {294, 93, 34, 34}, 17},
                                                           {"y", {328, 59, 34, 34}, 17},
                                                           {"leftshoulder", {60, 0, 90, 16}, 8},
                                                           {"rightshoulder", {290, 0, 90, 16}, 8},
                                                           {"back", {170, 112, 42, 16}, 8},
                                                           {"start", {228, 112, 42, 16}, 8}});
/// Without the cross, confirm and back a gamepad is of no use.
constexpr std::size_t needed_buttons = 6;
/// The gamepad itself has no way to cancel.
constexpr Duration longest_wait_for_button = 30s;

class TeachPadScreen final : public Screen {
 public:
  TeachPadScreen(App& app, std::string model) : Screen(app), model_(std::move(model)) {
    app.gamepads().listen(model_);
  }
  ~TeachPadScreen() override { app().gamepads().listen({}); }

  bool update(Time now) override {
    if (!last_press_) last_press_ = now;
    if (!app().gamepads().name_of(model_) || now - *last_press_ > longest_wait_for_button) app().close(*this);
    return false;
  }

  bool takes_unknown_pad(const std::string& /*model*/) override { return true; }

  bool handle(const InputEvent& event, Time /*now*/) override {
    if (event.kind != InputEvent::Kind::raw_press) return false;
    last_press_.reset();
    const bool is_known = std::ranges::count(answers_, event.key) > 0;
    if (!is_known) {
      answer(event.key);
    } else if (may_skip()) {
      answer("");
    } else {
      app().play(Sound::refused);
    }
    return true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Rect rest = dialog(ui.canvas, 820, 560, tr("Teach this gamepad"));
    ui.canvas.text(printable(app().gamepads().name_of(model_).value_or(""), 50),
                   rest.cut_top(label_height, 2 * gap), {text_size::body, palette::dim, Align::centre});
    draw_pad(ui.canvas,
             rest.cut_top(pad_picture_size.y, 2 * gap).centred(pad_picture_size.x, pad_picture_size.y));
    ui.canvas.text(request(tr), rest.cut_top(compact_row_height, tight_gap),
                   {text_size::heading, palette::accent, Align::centre, true});
    ui.canvas.text(may_skip() ? tr("If it has none, press a button that it has learnt.")
                              : tr("This takes a moment, and is remembered."),
                   rest.cut_top(label_height), {text_size::body, palette::dim, Align::centre});
    const Rect buttons = rest.cut_bottom(button_height);
    if (button(ui, buttons.column(0, 3, gap), tr("Cancel"), {.preferred = true}) || ui.take(Nav::back))
      app().close(*this);
    if (button(ui, buttons.column(1, 3, gap), tr("Start over"), {.enabled = !answers_.empty()}))
      answers_.clear();
    if (button(ui, buttons.column(2, 3, gap), tr("Skip"), {.enabled = may_skip()})) answer("");
  }

 private:
  bool may_skip() const { return answers_.size() >= needed_buttons; }

  std::string request(const Translator& tr) const {
    const std::array requests{tr("Press up"),
                              tr("Press down"),
                              tr("Press left"),
                              tr("Press right"),
                              tr("Press the lower button, which confirms"),
                              tr("Press the right button, which goes back"),
                              tr("Press the left button"),
                              tr("Press the upper button"),
                              tr("Press the left shoulder"),
                              tr("Press the right shoulder"),
                              tr("Press Select"),
                              tr("Press Start")};
    return requests[std::min(answers_.size(), requests.size() - 1)];
  }

  void draw_pad(Canvas& canvas, const Rect& area) const {
    const Rect body{area.x, area.y + 20, area.w, area.h - 20};
    canvas.rounded(body, body.h / 2, palette::control);
    canvas.fill({area.x + 80, area.y + 95, 30, 30}, palette::night);
    for (std::size_t index = 0; index < asked_buttons.size(); ++index) {
      Color color = index == answers_.size() ? palette::accent : palette::night;
      if (index < answers_.size() && !answers_[index].empty()) color = palette::good;
      canvas.rounded(asked_buttons[index].place.moved({area.x, area.y}), asked_buttons[index].radius, color);
    }
  }

  /// Empty for a button that the gamepad lacks.
  void answer(const std::string& input) {
    if (answers_.size() == asked_buttons.size()) return;
    answers_.push_back(input);
    last_press_.reset();
    app().play(Sound::accept);
    if (answers_.size() < asked_buttons.size()) return;
    PadAnswers named;
    for (std::size_t index = 0; index < answers_.size(); ++index)
      named.emplace_back(asked_buttons[index].name, answers_[index]);
    const std::string mapping = mapping_with(named, app().gamepads().mapping_of(model_));
    app().change_settings([&](Settings& settings) { settings.chosen.taught[model_] = mapping; });
    app().gamepads().learn(model_, mapping);
    app().toast(app().tr()("The gamepad is ready."));
    app().close(*this);
  }

  std::string model_;
  std::vector<std::string> answers_;
  std::optional<Time> last_press_;
};

}  // namespace

ScreenPtr teach_pad_screen(App& app, std::string model) {
  return std::make_unique<TeachPadScreen>(app, std::move(model));
}

}  // namespace interlace
