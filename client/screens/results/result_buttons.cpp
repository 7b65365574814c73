#include "client/screens/results/results.hpp"
#include "client/ui/widgets.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

/// Once a built-in stage has earned a star.
SharedStage stage_after(const View& view) {
  if (!view.rules.stage || !view.haul || view.haul->stars.value_or(0) == 0) return {};
  const auto& stages = built_in_stages();
  const auto next = std::ranges::find(stages, view.rules.stage) - stages.begin() + 1;
  return next < std::ssize(stages) ? stages[next] : SharedStage{};
}

std::string again_label(const Translator& tr, const View& view) {
  if (!view.cup) return tr("Play again");
  return view.cup->is_over() ? tr("New cup") : tr("Next round");
}

void show_leader_buttons(Ui& ui, const Rect& area, Match& match) {
  const Translator& tr = ui.tr;
  const SharedStage next = match.view().cup ? SharedStage{} : stage_after(match.view());
  const int count = next ? 3 : 2;
  const float size = area.h < main_button_height ? text_size::body : text_size::large;
  const ButtonStyle plain{.size = size};
  const ButtonStyle first{.tone = Tone::primary, .preferred = match.is_host(), .size = size};
  if (button(ui, area.column(0, count, gap), tr("To the lobby"), {.key = "F1", .size = size}))
    match.send(Reset{.if_over = true});
  if (button(ui, area.column(1, count, gap), again_label(tr, match.view()), next ? plain : first))
    match.start();
  if (next && button(ui, area.column(2, count, gap), tr("Next stage"), first)) {
    // It waits in the lobby, where its hint can be read.
    Rules rules = match.view().rules;
    rules.stage = next;
    match.send(Reset{.if_over = true});
    match.configure(rules, ui.now);
  }
}

std::string page_label(const Translator& tr, ResultsPage page) {
  if (page == ResultsPage::awards) return tr("Awards");
  if (page == ResultsPage::standings) return tr("Standings");
  return page == ResultsPage::podium ? tr("Podium") : tr("This round");
}

}  // namespace

bool leads_results(const Match& match) {
  // Release 1 has no ready marks here, so without its host the guests would be stuck.
  return match.is_host() || (match.server_is_release_one() && match.may_start());
}

void show_page_buttons(const ResultsPass& pass, Rect& area, float leave_width, float turn_width) {
  Ui& ui = pass.ui;
  const Match& match = pass.context.match;
  // Or a stray Enter would leave.
  const bool takes_enter = !match.is_host() && (!match.is_seated() || leads_results(match));
  if (button(ui, area.cut_left(leave_width, gap), ui.tr("Leave"), {.icon = Sprite::back, .id = "leave"}))
    pass.context.leave();
  if (ui.take(Nav::back)) ui.focus.move_to("leave");
  const Rect place = area.cut_left(turn_width, gap);
  const auto next = page_after(pass.page, pass.view, pass.audience);
  if (!next) return;
  const bool is_plain = next == ResultsPage::scores && !pass.view.cup;
  if (button(ui, place, is_plain ? ui.tr("Scores") : page_label(ui.tr, *next),
             {.preferred = takes_enter, .icon = Sprite::forward, .id = "page"})) {
    pass.context.ceremony.turn_to(*next, ui.now);
    // So that Enter means again what it meant.
    ui.focus.reset();
  }
}

void show_onward_buttons(const ResultsPass& pass, const Rect& area) {
  Match& match = pass.context.match;
  if (leads_results(match)) {
    show_leader_buttons(pass.ui, area, match);
  } else if (match.is_seated()) {
    show_ready_buttons(pass.ui, area, match, pass.ui.keymap.label("Enter", Control::confirm));
  }
}

}  // namespace interlace
