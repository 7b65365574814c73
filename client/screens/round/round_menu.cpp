#include "client/screens/round/round_menu.hpp"

#include "client/languages/labels.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float menu_width = 480;

std::string pause_reason(const Translator& tr, const View& view) {
  return view.paused_by ? tr("{} paused the round.", name_label(tr, *view.paused_by))
                        : tr("The host's computer was asleep.");
}

}  // namespace

void RoundMenu::set_paused(bool paused) {
  paused_here_ = paused;
  match_->send(Pause{paused});
}

bool RoundMenu::closing_resumes() const {
  // The pause may still be on its way, and the right to end it comes with that.
  return !match_->is_networked() || (paused_here_ && (match_->may(Right::resume) || !match_->view().paused));
}

/// Its place is kept when it cannot be used, so that no button moves under a finger.
void RoundMenu::show_pause_button(Ui& ui, const Rect& area) {
  const Match& match = *match_;
  const Translator& tr = ui.tr;
  const auto note = [&](const std::string& text) {
    ui.canvas.text(text, area, {text_size::body, palette::faint, Align::centre});
  };
  if (match.view().paused) {
    if (closing_resumes()) {
      note(tr("Everyone is waiting for you."));
    } else if (!match.may(Right::resume)) {
      note(match.is_seated() ? tr("Only the host can resume.") : tr("A spectator cannot resume."));
    } else if (button(ui, area, tr("Resume"), {.preferred = true, .icon = Sprite::play})) {
      open_ = false;
      set_paused(false);
    }
  } else if (match.may(Right::pause)) {
    const auto left = match.pauses_left();
    const std::string label = left ? tr("Pause ({} left)", *left) : tr("Pause");
    if (button(ui, area, label, {.icon = Sprite::pause})) set_paused(true);
  } else if (!match.is_seated()) {
    note(tr("A spectator cannot pause."));
  } else {
    note(match.view().host_only ? tr("Only the host can pause.")
                                : tr("You have no pauses left in this round."));
  }
}

void RoundMenu::set_open(bool open) {
  open_ = open;
  if (!match_->is_networked()) {
    if (open || match_->view().paused || paused_here_) set_paused(open);
  } else if (!open && closing_resumes()) {
    set_paused(false);
  }
}

void RoundMenu::show(Ui& ui) {
  Match& match = *match_;
  const Translator& tr = ui.tr;
  const View& view = match.view();
  const bool networked = match.is_networked();
  const bool manages = has_host_button(match);
  const float buttons = real(4 + static_cast<int>(networked) + static_cast<int>(manages) +
                             static_cast<int>(match.may(Right::end)));
  Rect rest = dialog(ui.canvas, menu_width, 130 + (button_height + gap) * buttons,
                     view.paused ? tr("Paused") : tr("Menu"));
  ui.canvas.text(view.paused ? pause_reason(tr, view) : tr("The round goes on."),
                 rest.cut_top(label_height, gap).moved({0, -8}),
                 {text_size::body, palette::dim, Align::centre});

  const auto next = [&] { return rest.cut_top(button_height, gap); };
  const bool offers_resume = view.paused && match.may(Right::resume) && !closing_resumes();
  if (button(ui, next(), closing_resumes() ? tr("Resume") : tr("Close the menu"),
             {.tone = Tone::primary,
              .preferred = !offers_resume,
              .key = ui.keymap.label("Escape", Control::start)})) {
    set_open(false);
  }
  if (networked) show_pause_button(ui, next());
  if (button(ui, next(), tr("How to play"))) app_->open(demos_screen(*app_, keyword_of(match.game().key)));
  if (button(ui, next(), tr("Settings"))) app_->open(settings_screen(*app_, match));
  if (manages) show_host_button(ui, next(), *app_, match);
  if (match.may(Right::end) && button(ui, next(), tr("End the round"))) {
    ask_to_send(*app_, match, End{}, tr("End the round?"),
                tr("It ends for everyone, with the scores as they stand."), tr("End the round"));
  }
  if (button(ui, next(), tr("Leave"), {.tone = Tone::danger})) leave_();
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
  ui.canvas.text(
      match.may(Right::resume) ? tr("Resume is in the menu: press {}.", menu) : tr("{}: menu", menu), rest,
      {text_size::note, palette::faint, Align::centre});
}

}  // namespace interlace
