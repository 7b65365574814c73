#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr float setting_height = 46;

class SettingsScreen final : public Screen {
 public:
  SettingsScreen(App& app, LayoutOwners owners)
      : Screen(app), owners_(std::move(owners)), name_(app.settings().name) {}

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Settings"));
    if (frame.back) app().close(*this);
    const Rect top = frame.body.cut_top(264, 16);
    show_controls(ui, panel(ui.canvas, top.column(0, 2, 16), tr("Controls")));
    show_display(ui, panel(ui.canvas, top.column(1, 2, 16), tr("Picture and sound")));
    show_general(ui, panel(ui.canvas, frame.body.cut_top(210).centred(600, 210), tr("General")));
    const bool done_typing = frame.back || ui.focus.id != "name";
    if (done_typing && clean_name(name_) != app().settings().name) set(&Settings::name, clean_name(name_));
  }

 private:
  template <class T>
  void set(T Settings::* member, const T& value) {
    app().change_settings([&](Settings& settings) { settings.*member = value; });
  }

  template <class Choice>
  void choose(Ui& ui, const Rect& area, const std::string& label, Choice Settings::* member,
              const std::vector<std::string>& names) {
    const Choice now = app().settings().*member;
    const int step = stepper(ui, area, label, names[static_cast<int>(now)]);
    if (step != 0) set(member, cycled(now, step));
  }

  void show_controls(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const Settings settings = app().settings();
    if (button(ui, area.cut_top(setting_height, 8), tr("Change keys and buttons…"), {.preferred = true})) {
      app().open(controls_screen(app(), owners_));
    }
    if (button(ui, area.cut_top(setting_height, 8), tr("Test the keyboard…")))
      app().open(key_test_screen(app()));
    const auto timing = [&](const std::string& label, int Settings::* member, Range range, int step) {
      const Slider shown{label, tr("{} ms", settings.*member), settings.*member, range, step};
      if (const auto value = slider(ui, area.cut_top(setting_height, 8), shown)) set(member, *value);
    };
    timing(tr("Repeat after"), &Settings::repeat_delay_ms, repeat_delay_range, 10);
    timing(tr("Then repeat every"), &Settings::repeat_interval_ms, repeat_interval_range, 4);
  }

  void show_general(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    field(ui, area.cut_top(setting_height, 8), "name", name_,
          {.placeholder = tr("Your name"), .most = max_name_length});
    // In both languages, for one who cannot read the present one; its identity then survives the change too.
    const bool has_chinese = ui.canvas.typeface().covers(U'语');
    choose(ui, area.cut_top(setting_height, 8), has_chinese ? "Language · 语言" : "Language",
           &Settings::language, {tr("Automatic"), "English", has_chinese ? "简体中文" : "Chinese"});
    const int limit = app().settings().replay_limit_mb;
    const int step = stepper(ui, area.cut_top(setting_height), tr("Space for replays"),
                             limit == 0 ? tr("No limit") : tr("{} MB", limit));
    if (step != 0)
      set(&Settings::replay_limit_mb, next_stop({0, 20, 50, 100, 200, 500, 1000, 5000}, limit, step));
  }

  void show_display(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const Settings settings = app().settings();
    const Slider volume{tr("Volume"), fmt::format("{}%", settings.volume), settings.volume, {0, 100}, 10, 5};
    if (const auto value = slider(ui, area.cut_top(setting_height, 8), volume)) {
      set(&Settings::volume, *value);
      ui.cue(Sound::lock);
    }
    choose(ui, area.cut_top(setting_height, 8), tr("Theme"), &Settings::theme,
           {tr("By the rules"), tr("Modern"), tr("Classic")});
    if (toggle(ui, area.cut_top(setting_height, 8), tr("Full screen (F11)"), app().fullscreen())) {
      app().set_fullscreen(!app().fullscreen());
    }
    if (toggle(ui, area.cut_top(setting_height), tr("Reduce motion"), settings.reduced_motion)) {
      set(&Settings::reduced_motion, !settings.reduced_motion);
    }
  }

  LayoutOwners owners_;
  std::string name_;
};

}  // namespace

ScreenPtr settings_screen(App& app, LayoutOwners owners) {
  return std::make_unique<SettingsScreen>(app, std::move(owners));
}

}  // namespace interlace
