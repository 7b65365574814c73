#include "client/screens/results/result_buttons.hpp"

#include "client/ui/widgets.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

SharedStage stage_after(const View& view) {
  return !view.cup && view.campaign && view.campaign->next ? built_in_stage(*view.campaign->next)
                                                           : SharedStage{};
}

/// Whether the room goes on to the next stage when everyone is ready.
bool moves_on(const View& view) {
  return stage_after(view) && view.outcome && view.outcome->stars.value_or(0) > 0;
}

std::string again_label(const Translator& tr, const View& view) {
  if (!view.cup) return tr("Play again");
  return view.cup->is_over() ? tr("New cup") : tr("Next round");
}

void show_leader_buttons(Ui& ui, const Rect& area, Match& match) {
  const Translator& tr = ui.tr;
  const SharedStage next = stage_after(match.view());
  const bool won = moves_on(match.view());
  const int count = next ? 3 : 2;
  const float size = area.h < main_button_height ? text_size::body : text_size::large;
  const ButtonStyle plain{.size = size};
  const ButtonStyle first{.tone = Tone::primary, .preferred = true, .size = size};
  if (button(ui, area.column(0, count, gap), tr("To the lobby"), {.key = "F1", .size = size}))
    match.send(Reset{.if_over = true});
  if (button(ui, area.column(1, count, gap), again_label(tr, match.view()), won ? plain : first))
    match.start();
  if (next && button(ui, area.column(2, count, gap), tr("Next stage"), won ? first : plain)) {
    const Rules rules = with_stage(match.view().rules, next);
    match.send(Reset{.if_over = true});
    match.configure(rules, ui.now);
    match.start();
  }
}

std::string page_label(const Translator& tr, ResultsPage page) {
  if (page == ResultsPage::scores) return tr("Scores");
  if (page == ResultsPage::standings) return tr("Standings");
  return page == ResultsPage::podium ? tr("Podium") : tr("This round");
}

}  // namespace

bool leads_results(const Match& match) {
  const auto& hall = match.view().hall;
  return match.is_host() && match.may(Right::reset) && (!hall || hall->playing == 0);
}

void ResultButtons::show_turning(const ResultsPass& pass, Rect& area, float leave_width,
                                 float turn_width) const {
  Ui& ui = pass.ui;
  const Match& match = pass.match;
  // Or a stray Enter would leave.
  const bool takes_enter = !leads_results(match) && !match.may(Right::ready);
  if (button(ui, area.cut_left(leave_width, gap), ui.tr("Leave"), {.icon = Sprite::back, .id = "leave"}))
    leave_();
  if (ui.take(Nav::back)) ui.focus.move_to("leave");
  const Rect place = area.cut_left(turn_width, gap);
  const ResultsPage next = page_after(pass.page, pass.view, pass.audience);
  if (button(ui, place, page_label(ui.tr, next),
             {.preferred = takes_enter, .icon = Sprite::forward, .id = "page"})) {
    ceremony_->turn_to(next, ui.now);
    // So that Enter means again what it meant.
    ui.focus.reset();
  }
}

void ResultButtons::show_onward(Ui& ui, const Rect& area) const {
  if (leads_results(*match_)) {
    show_leader_buttons(ui, area, *match_);
  } else {
    show_ready_buttons(ui, area, *match_, ui.keymap.label("Enter", Control::confirm),
                       moves_on(match_->view()) ? ui.tr("Ready for the next stage") : "");
  }
}

}  // namespace interlace
