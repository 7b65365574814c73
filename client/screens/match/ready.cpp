#include "client/screens/match/match_context.hpp"
#include "client/ui/widgets.hpp"

namespace interlace {

void show_ready_buttons(Ui& ui, Rect area, Match& match, const std::string& key) {
  const Translator& tr = ui.tr;
  // The key only ever says yes, since people press it again when nothing seems to happen.
  const bool ready = match.is_ready();
  const Readiness readiness = match.readiness();
  const ButtonStyle style{.tone = ready ? Tone::done : Tone::primary,
                          .preferred = true,
                          .icon = ready ? std::optional{Sprite::check} : std::nullopt,
                          .key = ready ? "" : key,
                          .id = "ready",
                          .size = text_size::large};
  const std::string label =
      ready ? tr("{} of {} ready", readiness.ready, readiness.people) : tr("I am ready");
  const float width = std::min(main_button_width, area.w - button_width - gap);
  if (button(ui, area.cut_right(width, gap), label, style)) match.set_ready(true);
  if (ready && button(ui, area.cut_right(button_width), tr("Not ready"))) match.set_ready(false);
}

}  // namespace interlace
