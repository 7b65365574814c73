#include "client/languages/labels.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float menu_width = 480;

std::string pause_reason(const Translator& tr, const View& view) {
  return view.paused_by ? tr("{} paused the round.", name_label(tr, *view.paused_by))
                        : tr("The host's computer was asleep.");
}

void set_paused(MatchContext& context, bool paused) {
  context.paused_here = paused;
  context.match.send(Pause{paused});
}

bool closing_resumes(const MatchContext& context) {
  return !context.is_networked() || (context.paused_here && context.match.may_resume());
}

/// Its place is kept when it cannot be used, so that no button moves under a finger.
void show_pause_button(Ui& ui, const Rect& area, MatchContext& context) {
  const Translator& tr = ui.tr;
  const Match& match = context.match;
  const auto note = [&](const std::string& text) {
    ui.canvas.text(text, area, {text_size::body, palette::faint, Align::centre});
  };
  if (match.view().paused) {
    if (closing_resumes(context)) {
      note(tr("Everyone is waiting for you."));
    } else if (!match.may_resume()) {
      note(match.is_seated() ? tr("Only the host can resume.") : tr("A spectator cannot resume."));
    } else if (button(ui, area, tr("Resume"), {.preferred = true, .icon = Sprite::play})) {
      context.menu_open = false;
      set_paused(context, false);
    }
  } else if (match.may_pause()) {
    const bool counted = match.pauses_left() && !match.server_is_release_one();
    const std::string label = counted ? tr("Pause ({} left)", *match.pauses_left()) : tr("Pause");
    if (button(ui, area, label, {.icon = Sprite::pause})) set_paused(context, true);
  } else if (!match.is_seated()) {
    note(tr("A spectator cannot pause."));
  } else {
    note(match.view().host_only ? tr("Only the host can pause.")
                                : tr("You have no pauses left in this round."));
  }
}

void ask_to_end(const Translator& tr, MatchContext& context) {
  Match& match = context.match;
  const bool keeps_result = !match.server_is_release_one();
  const ClientMessage end = keeps_result ? ClientMessage{End{}} : Reset{};
  context.app->open(question_screen(*context.app, tr("End the round?"),
                                    keeps_result
                                        ? tr("It ends for everyone, with the scores as they stand.")
                                        : tr("It ends for everyone, and this server keeps no result."),
                                    tr("End the round"), [&match, end] {
                                      if (match.view().phase == Phase::playing) match.send(end);
                                    }));
}

}  // namespace

void set_round_menu(MatchContext& context, bool open) {
  context.menu_open = open;
  if (!context.is_networked()) {
    if (open || context.match.view().paused || context.paused_here) set_paused(context, open);
  } else if (!open && closing_resumes(context)) {
    set_paused(context, false);
  }
}

void show_round_menu(Ui& ui, MatchContext& context) {
  const Translator& tr = ui.tr;
  Match& match = context.match;
  const View& view = match.view();
  const bool networked = context.is_networked();
  const bool manages = networked && (match.is_host() || context.may_take_host_role());
  const float buttons =
      real(3 + static_cast<int>(networked) + static_cast<int>(manages) + static_cast<int>(match.is_host()));
  Rect rest = dialog(ui.canvas, menu_width, 130 + (button_height + gap) * buttons,
                     view.paused ? tr("Paused") : tr("Menu"));
  ui.canvas.text(view.paused ? pause_reason(tr, view) : tr("The round goes on."),
                 rest.cut_top(label_height, gap).moved({0, -8}),
                 {text_size::body, palette::dim, Align::centre});

  const auto next = [&] { return rest.cut_top(button_height, gap); };
  const bool offers_resume = view.paused && match.may_resume() && !closing_resumes(context);
  if (button(ui, next(), closing_resumes(context) ? tr("Resume") : tr("Close the menu"),
             {.tone = Tone::primary,
              .preferred = !offers_resume,
              .key = ui.keymap.label("Escape", Control::start)})) {
    set_round_menu(context, false);
  }
  if (networked) show_pause_button(ui, next(), context);
  if (button(ui, next(), tr("Settings"))) context.app->open(settings_screen(*context.app, context.owners()));
  if (manages) show_host_button(ui, next(), context);
  if (match.is_host() && button(ui, next(), tr("End the round"))) ask_to_end(tr, context);
  if (button(ui, next(), tr("Leave"), {.tone = Tone::danger})) context.leave();
}

void draw_pause_notice(Ui& ui, const Match& match) {
  const Translator& tr = ui.tr;
  const Rect box = ui.canvas.bounds().centred(menu_width, 136);
  Rect rest = panel(ui.canvas, box).inset(gap, tight_gap);
  ui.canvas.frame(box, panel_radius, 2, palette::accent);
  ui.canvas.text(tr("Paused"), rest.cut_top(row_height, small_gap),
                 {text_size::heading, palette::text, Align::centre, true});
  ui.canvas.text(pause_reason(tr, match.view()), rest.cut_top(label_height, tight_gap),
                 {text_size::body, palette::dim, Align::centre});
  const std::string menu = ui.keymap.label("Escape", Control::start);
  ui.canvas.text(match.may_resume() ? tr("Resume is in the menu: press {}.", menu) : tr("{}: menu", menu),
                 rest, {text_size::note, palette::faint, Align::centre});
}

}  // namespace interlace
