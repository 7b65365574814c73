#include "client/languages/language_choice.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr float setting_height = 46;

/// Of a panel with a heading.
constexpr float height_for(int rows) {
  return 48 + real(rows) * (setting_height + small_gap);
}

class SettingsScreen final : public Screen {
 public:
  SettingsScreen(App& app, LayoutOwners owners)
      : Screen(app), owners_(std::move(owners)), name_(app.settings().name) {}

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Settings"));
    if (frame.back) app().close(*this);
    Rect left = frame.body.column(0, 2, wide_gap);
    Rect right = frame.body.column(1, 2, wide_gap);
    show_controls(ui, panel(ui.canvas, left.cut_top(height_for(6), wide_gap), tr("Controls")));
    show_sound(ui, panel(ui.canvas, left.cut_top(height_for(2)), tr("Sound")));
    constexpr float half = (height_for(6) + height_for(2)) / 2;
    show_general(ui, panel(ui.canvas, right.cut_top(half, wide_gap), tr("General")));
    show_display(ui, panel(ui.canvas, right.cut_top(half), tr("Picture")));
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
    const Slider delay{tr("Repeat after"), tr("{} ms", settings.repeat_delay_ms), settings.repeat_delay_ms,
                       repeat_delay_range, 10};
    if (const auto value = slider(ui, area.cut_top(setting_height, small_gap), delay))
      set(&Settings::repeat_delay_ms, *value);
    show_repeat_interval(ui, area.cut_top(setting_height, small_gap));
    show_soft_drop(ui, area.cut_top(setting_height, small_gap));
    if (toggle(ui, area.cut_top(setting_height), tr("Rumble with a push"), settings.rumble))
      set(&Settings::rumble, !settings.rumble);
  }

  /// One step below the shortest interval, it is instant.
  void show_repeat_interval(Ui& ui, const Rect& area) {
    constexpr int step = 4;
    constexpr Range range{repeat_interval_range.min - step, repeat_interval_range.max};
    const bool instant = app().settings().instant_repeat;
    const int interval = instant ? range.min : app().settings().repeat_interval_ms;
    const auto value = slider(ui, area,
                              {ui.tr("Then repeat every"),
                               instant ? ui.tr("Instant") : ui.tr("{} ms", interval), interval, range, step});
    if (!value) return;
    set(&Settings::instant_repeat, *value < repeat_interval_range.min);
    if (!app().settings().instant_repeat) set(&Settings::repeat_interval_ms, *value);
  }

  void show_soft_drop(Ui& ui, const Rect& area) {
    const Translator& tr = ui.tr;
    constexpr int as_repeat = soft_drop_range.max + 1;
    const int interval = app().settings().soft_drop_ms.value_or(as_repeat);
    std::string text = interval < repeat_interval_range.min ? tr("Instant") : tr("{} ms a row", interval);
    if (interval == as_repeat) text = tr("As the repeat");
    const int step = stepper(ui, area, tr("Soft drop"), text);
    if (step == 0) return;
    const int next = next_stop({0, 10, 17, 25, 33, 50, 75, 100, as_repeat}, interval, step);
    set(&Settings::soft_drop_ms, next == as_repeat ? std::nullopt : std::optional{next});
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
