#include "client/draw/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/screens/score_line.hpp"
#include "client/ui/page.hpp"
#include "common/game/mode.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr int shown_high_scores = 5;
constexpr float high_score_height = 25;
constexpr float final_board_width = 400;
constexpr float results_chat_height = 150;
constexpr float results_code_side = 132;
constexpr float team_scores_width = 260;
constexpr float headline_height = 80;

std::string winners_label(const Translator& tr, const View& view) {
  const std::vector<std::string> winners = result_of(view, false).winners;
  if (winners.size() > 2) return tr("A tie: {}", players_label(tr, static_cast<int>(winners.size())));
  return winners.size() == 1 ? tr("{} wins!", name_label(tr, winners.front()))
                             : tr("A tie: {}", names_label(tr, winners));
}

/// Each team's score and crates, at the right of the area.
void draw_team_scores(Ui& ui, Rect area, const View& view) {
  for (Team team = 0; team < std::ssize(view.teams); ++team) {
    Rect line = area.cut_top(area.h / real(std::ssize(view.teams) - team));
    const TeamStanding& standing = view.teams[team];
    draw_team_disc(ui.canvas, line.cut_left(label_height, small_gap), team);
    ui.canvas.text(ui.tr("Crates: {}", standing.crates), line.cut_right(110),
                   {text_size::note, palette::dim, Align::right});
    ui.canvas.text(score_label(standing.score), line,
                   {text_size::large, team_color(team), Align::right, true});
  }
}

void draw_headline(Ui& ui, Rect area, const View& view) {
  const Translator& tr = ui.tr;
  const std::string details =
      view.haul ? tr("Round over · Delivered: {} · Lost: {} · Rows: {} · Time: {}", view.haul->delivered,
                     view.haul->lost, view.lines, clock_label(view.tick))
                : tr("Round over · Rows: {} · Level: {} · Time: {}", view.lines, view.level,
                     clock_label(view.tick));
  ui.canvas.text(details, area.cut_top(label_height), {text_size::body, palette::dim});
  std::string headline = tr("Team score: {}", score_label(outcome_of(view).score));
  Color color = palette::accent;
  if (view.haul && view.haul->stars) {
    headline = view.haul->stars > 0 ? tr("Stage complete!") : tr("Not quite");
    draw_stars(ui.canvas, area.cut_right(3 * main_button_height, gap), *view.haul->stars);
  } else if (view.teams.size() == max_teams) {
    const Team leader = view.teams[1].score > view.teams[0].score ? 1 : 0;
    const bool tied = view.teams[0].score == view.teams[1].score;
    headline = tied ? tr("A tie") : tr("Team {} wins!", team_label(tr, leader));
    if (!tied) color = team_color(leader);
    draw_team_scores(ui, area.cut_right(team_scores_width, gap), view);
  } else if (has_winners(view.rules)) {
    headline = winners_label(tr, view);
  }
  ui.canvas.text(headline, area, {text_size::display, color, Align::left, true});
}

int stars_in(const View& view) {
  return view.haul ? std::min(view.haul->stars.value_or(0), max_stars) : 0;
}

/// Once a built-in stage has earned a star.
SharedStage stage_after(const View& view) {
  const auto& stages = built_in_stages();
  const auto next = std::ranges::find(stages, view.rules.stage) - stages.begin() + 1;
  return stars_in(view) > 0 && next < std::ssize(stages) ? stages[next] : SharedStage{};
}

void show_leader_buttons(Ui& ui, const Rect& area, Match& match) {
  const Translator& tr = ui.tr;
  const SharedStage next = match.view().rules.stage ? stage_after(match.view()) : SharedStage{};
  const int count = next ? 3 : 2;
  const ButtonStyle plain{.size = text_size::large};
  const ButtonStyle first{.tone = Tone::primary, .preferred = match.is_host(), .size = text_size::large};
  if (button(ui, area.column(0, count, gap), tr("To the lobby"), {.key = "F1", .size = text_size::large}))
    match.send(Reset{.if_over = true});
  if (button(ui, area.column(1, count, gap), tr("Play again"), next ? plain : first)) match.start();
  if (next && button(ui, area.column(2, count, gap), tr("Next stage"), first)) {
    // It waits in the lobby, where its hint can be read.
    Rules rules = match.view().rules;
    rules.stage = next;
    match.send(Reset{.if_over = true});
    match.configure(rules, ui.now);
  }
}

void draw_high_scores(Ui& ui, const Rect& area, const HighScores& scores) {
  const int rank = scores.rank.value_or(0);
  Rect rest = panel(ui.canvas, area, rank == 1 ? ui.tr("A new high score!") : ui.tr("High scores"));
  for (int place = 1; place <= std::min(shown_high_scores, static_cast<int>(scores.entries.size()));
       ++place) {
    // This round takes the last line if it would otherwise be missing.
    const int shown =
        place == shown_high_scores && rank <= std::ssize(scores.entries) ? std::max(place, rank) : place;
    draw_score_line(ui, rest.cut_top(high_score_height), scores.entries[shown - 1], shown, shown == rank);
  }
}

void show_result_buttons(Ui& ui, Rect area, MatchContext& context) {
  const Translator& tr = ui.tr;
  Match& match = context.match;
  if (button(ui, area.cut_left(button_width, gap), tr("Leave"), {.icon = Sprite::back, .id = "leave"}))
    context.leave();
  if (ui.take(Nav::back)) ui.focus.move_to("leave");
  if (leads_results(match)) {
    show_leader_buttons(ui, area, match);
  } else if (match.is_seated()) {
    show_ready_buttons(ui, area, match, "Enter");
  }
}

void draw_results_invitation(Ui& ui, Rect area, const Invitation& invitation) {
  if (invitation.code()) draw_qr_code(ui.canvas, area.cut_right(area.h, gap), *invitation.code());
  ui.canvas.text(ui.tr("Join at {}", invitation.headline()), area.cut_top(main_button_height),
                 {text_size::heading, palette::accent, Align::right, true});
}

}  // namespace

void keep_stars(MatchContext& context) {
  const View& view = context.match.view();
  const auto has_played = [&](const LocalPlayer& player) { return view.in_round().contains(player.seat); };
  if (stars_in(view) == 0 || std::ranges::none_of(context.match.lineup().players(), has_played) ||
      std::ranges::find(built_in_stages(), view.rules.stage) == built_in_stages().end()) {
    return;
  }
  context.app->change_settings([&](Settings& settings) {
    int& best = settings.stars[view.rules.stage->name];
    best = std::max(best, stars_in(view));
  });
}

bool leads_results(const Match& match) {
  // Release 1 has no ready marks here, so without its host the guests would be stuck.
  return match.is_host() || (match.server_is_release_one() && match.may_start());
}

void show_results(Ui& ui, MatchContext& context) {
  const Match& match = context.match;
  Look look = context.look();
  look.local = {};
  draw_backdrop(ui.canvas, look);
  Rect area = content_area(ui.canvas);
  Rect left = area.cut_left(final_board_width, 2 * gap);
  if (context.is_networked()) {
    Rect chat = panel(ui.canvas, left.cut_bottom(results_chat_height, wide_gap));
    show_chat_field(ui, chat.cut_bottom(compact_row_height, small_gap), context);
    draw_chat_lines(ui, chat, match, Duration::max());
  }
  context.scene.draw(ui.canvas, left.inset(5), match.view(), look, ui.now);
  if (context.scene.animating(ui.now)) ui.animate();

  draw_headline(ui, area.cut_top(headline_height, 10), match.view());
  const bool invites = context.is_networked() && !match.is_seated();
  Rect foot = area.cut_bottom(invites ? results_code_side : main_button_height, wide_gap);
  if (invites) draw_results_invitation(ui, foot, context.invitation);
  if (invites) foot.cut_right(results_code_side, gap);
  const Rect buttons = foot.cut_bottom(main_button_height);
  if (const auto& scores = match.high_scores(); scores && !scores->entries.empty()) {
    const float lines = real(std::min<std::size_t>(scores->entries.size(), shown_high_scores));
    draw_high_scores(ui, area.cut_bottom(52 + lines * high_score_height, gap), *scores);
  }
  show_tallies(ui, panel(ui.canvas, area), match);
  show_result_buttons(ui, buttons, context);
}

}  // namespace interlace
