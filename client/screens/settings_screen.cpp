#include "client/languages/language_choice.hpp"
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
    const Rect top = frame.body.cut_top(264, wide_gap);
    show_controls(ui, panel(ui.canvas, top.column(0, 2, wide_gap), tr("Controls")));
    show_display(ui, panel(ui.canvas, top.column(1, 2, wide_gap), tr("Picture")));
    const Rect bottom = frame.body.cut_top(210);
    show_general(ui, panel(ui.canvas, bottom.column(0, 2, wide_gap), tr("General")));
    show_sound(ui, panel(ui.canvas, bottom.column(1, 2, wide_gap), tr("Sound")));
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
    if (button(ui, area.cut_top(setting_height, small_gap), tr("Change keys and buttons…"),
               {.preferred = true})) {
      app().open(controls_screen(app(), owners_));
    }
    if (button(ui, area.cut_top(setting_height, small_gap), tr("Test the keyboard…")))
      app().open(key_test_screen(app()));
    const auto timing = [&](const std::string& label, int Settings::* member, Range range, int step) {
      const Slider shown{label, tr("{} ms", settings.*member), settings.*member, range, step};
      if (const auto value = slider(ui, area.cut_top(setting_height, small_gap), shown)) set(member, *value);
    };
    timing(tr("Repeat after"), &Settings::repeat_delay_ms, repeat_delay_range, 10);
    timing(tr("Then repeat every"), &Settings::repeat_interval_ms, repeat_interval_range, 4);
  }

  void show_general(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const std::string before = name_;
    field(ui, area.cut_top(setting_height, small_gap), "name", name_,
          {.placeholder = tr("Your name"), .most = max_name_length});
    if (name_ != before) set(&Settings::name, clean_name(name_));
    show_language(ui, area.cut_top(setting_height, small_gap));
    const int limit = app().settings().replay_limit_mb;
    const int step = stepper(ui, area.cut_top(setting_height), tr("Space for replays"),
                             limit == 0 ? tr("No limit") : tr("{} MB", limit));
    if (step != 0)
      set(&Settings::replay_limit_mb, next_stop({0, 20, 50, 100, 200, 500, 1000, 5000}, limit, step));
  }

  void show_language(Ui& ui, const Rect& area) {
    const Translator& tr = ui.tr;
    const std::span languages = app().languages();
    const std::string& setting = app().settings().language;
    const Language* chosen = find_language(languages, setting);
    std::string name = folded(setting) == "auto" ? tr("Automatic") : setting;
    if (chosen != nullptr)
      name = can_show(ui.canvas.typeface(), *chosen) ? chosen->name : chosen->english_name;
    // In English too, for one who cannot read the present language.
    const std::string label = tr("Language") == "Language" ? "Language" : tr("Language") + " · Language";
    const int step = stepper(ui, area, label, name, true, "language");
    if (step == 0) return;
    // Automatic comes after the last.
    const auto count = std::ssize(languages);
    const auto next =
        ((chosen != nullptr ? chosen - languages.data() : count) + step + count + 1) % (count + 1);
    set(&Settings::language, next == count ? "auto" : languages[next].code);
  }

  void show_sound(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const auto volume = [&](const std::string& label, int percent) {
      return slider(ui, area.cut_top(setting_height, small_gap),
                    {label, fmt::format("{}%", percent), percent, {0, 100}, 10, 5});
    };
    const int music = app().settings().music();
    if (const auto value = volume(tr("Effects"), app().settings().volume)) {
      // One slider must not move the other.
      set(&Settings::music_volume, std::optional{music});
      set(&Settings::volume, *value);
      ui.cue(Sound::drop);
    }
    if (const auto value = volume(tr("Music"), music)) set(&Settings::music_volume, value);
  }

  void show_display(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const Settings settings = app().settings();
    choose(ui, area.cut_top(setting_height, small_gap), tr("Theme"), &Settings::theme,
           {tr("By the rules"), tr("Modern"), tr("Classic")});
    if (toggle(ui, area.cut_top(setting_height, small_gap), tr("Full screen (F11)"), app().fullscreen())) {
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
