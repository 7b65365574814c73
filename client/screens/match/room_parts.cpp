#include "client/screens/match/room_parts.hpp"

#include "client/languages/labels.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/text.hpp"

namespace interlace {

Look look_of(const App& app, const Match& match) {
  return app.look(match.view(), match.lineup().seats());
}

ScreenPtr settings_screen(App& app, const Match& match) {
  LayoutOwners owners;
  for (const LocalPlayer& player : match.lineup().players()) {
    if (const SeatView* seat = match.view().find(player.seat))
      owners[player.layout] = name_label(app.tr(), seat->name);
  }
  return settings_screen(app, std::move(owners));
}

void remember_names(App& app, const Lineup& lineup) {
  app.change_settings([&](Settings& settings) {
    for (const LocalPlayer& player : lineup.players()) {
      const Layout layout = player.layout == Layout::alone ? Layout::arrows : player.layout;
      const std::string name = clean_name(player.name);
      if (name.empty()) {
        settings.names.erase(layout);
      } else {
        settings.names[layout] = name;
      }
    }
  });
}

void show_ready_buttons(Ui& ui, Rect area, Match& match, const std::string& key, const std::string& offer) {
  const Translator& tr = ui.tr;
  if (!match.may(Right::ready)) return;
  // The key only ever says yes, since people press it again when nothing seems to happen.
  const bool ready = match.is_ready();
  const Readiness readiness = match.readiness();
  const ButtonStyle style{.tone = ready ? Tone::done : Tone::primary,
                          .preferred = true,
                          .icon = ready ? std::optional{Sprite::check} : std::nullopt,
                          .key = ready ? "" : key,
                          .id = "ready",
                          .size = text_size::large};
  std::string label = offer.empty() ? tr("I am ready") : offer;
  const float wanted = ui.canvas.width_of(label, {.size = style.size, .bold = true}) + back_button_width;
  if (ready) label = tr("{} of {} ready", readiness.ready, readiness.people);
  const float width = std::min(std::max(main_button_width, wanted),
                               area.w - (ready || offer.empty() ? button_width + gap : 0));
  if (button(ui, area.cut_right(width, gap), label, style)) match.set_ready(true);
  if (ready && button(ui, area.cut_right(button_width), tr("Not ready"))) match.set_ready(false);
}

}  // namespace interlace
