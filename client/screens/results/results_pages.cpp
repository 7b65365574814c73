#include "client/screens/results/results_pages.hpp"

#include <algorithm>

#include "client/draw/scenery.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/score_line.hpp"
#include "client/ui/page.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float high_score_height = 25;
constexpr float high_scores_frame = 52;
constexpr float play_column_width = 400;
constexpr float results_chat_height = 130;

void draw_high_scores(const ResultsPass& pass, Rect& area) {
  Ui& ui = pass.ui;
  const auto& scores = pass.match.high_scores();
  if (!scores || scores->entries.empty()) return;
  const int entries = static_cast<int>(scores->entries.size());
  const int lines = std::min(entries, pass.view.in_round().size() > 4 ? 3 : 5);
  const int rank = scores->rank.value_or(0);
  const bool is_new = is_new_high_score(scores, pass.view);
  const Rect box = area.cut_bottom(high_scores_frame + real(lines) * high_score_height, gap);
  Rect rest = panel(ui.canvas, box, is_new ? ui.tr("A new high score!") : ui.tr("High scores"));
  if (is_new) ui.canvas.frame(box, panel_radius, 2, palette::gold);
  for (int place = 1; place <= lines; ++place) {
    // This round takes the last line if it would otherwise be missing.
    const int shown = place == lines && rank <= entries ? std::max(place, rank) : place;
    draw_score_line(ui, rest.cut_top(high_score_height), scores->entries[shown - 1], shown, shown == rank,
                    pass.match.game().ranked_by);
  }
}

void draw_standings(const ResultsPass& pass, Rect area) {
  Ui& ui = pass.ui;
  const Rect head = area.cut_top(compact_row_height, tight_gap);
  ui.canvas.text(cup_headline(ui.tr, pass.view), head.column(0, 2, gap),
                 {text_size::large, palette::text, Align::left, true});
  ui.canvas.text(next_round_label(ui.tr, *pass.view.cup, pass.match.game()), head.column(1, 2, gap),
                 {text_size::large, palette::accent, Align::right, true});
  draw_ranks(pass, area, cup_ranks(pass.view));
}

void show_play_and_chat(const ResultsPass& pass, Rect column, PlayOfRound& play, ChatField& chat) {
  Ui& ui = pass.ui;
  if (pass.match.is_networked()) {
    Rect lines = panel(ui.canvas, column.cut_bottom(results_chat_height, gap));
    chat.show(ui, lines.cut_bottom(compact_row_height, small_gap));
    draw_chat_lines(ui, lines, pass.match, Duration::max());
  }
  const Rect replay = column.cut_bottom(row_height, small_gap);
  if (pass.is_told) play.show_replay_button(pass, replay);
  play.show(pass, column);
}

void show_summary(const ResultsPass& pass, Rect area) {
  Ui& ui = pass.ui;

  const TextStyle details{text_size::body, palette::dim};
  const float height = std::max(label_height, ui.canvas.height_of(pass.verdict.details, area.w, details));
  ui.canvas.paragraph(pass.verdict.details, area.cut_top(height), details);
  draw_headline(pass, area.cut_top(main_button_height, small_gap));
  if (pass.page == ResultsPage::standings) {
    draw_standings(pass, area);
  } else {
    draw_high_scores(pass, area);
    show_tallies(ui, panel(ui.canvas, area), pass.match);
  }
}

void show_cup_winners(const ResultsPass& pass, Rect area) {
  Ui& ui = pass.ui;
  draw_festivities(pass, palette::gold, 1s);
  ui.canvas.text(cup_headline(ui.tr, pass.view), area.cut_top(text_size::giant + gap, small_gap),
                 {text_size::giant * 0.75F, palette::gold, Align::centre, true});
  const std::vector<RankLine> ranks = cup_ranks(pass.view);
  draw_own_places(pass, area.cut_top(own_places_height(own_lines(pass, ranks).size())), ranks);
  draw_podium(pass, area);
  draw_chat_lines(ui, {area.x, area.y, wide_button_width, 3 * label_height}, pass.match, 1min);
}

void show_player_results(const ResultsPass& pass, PlayOfRound& play, const ResultButtons& buttons,
                         ChatField& chat) {
  Ui& ui = pass.ui;
  Rect area = content_area(ui.canvas);
  Rect foot = area.cut_bottom(main_button_height, wide_gap);
  if (!hall_news(ui.tr, pass.match).empty())
    draw_hall_news(ui, area.cut_bottom(compact_row_height - tight_gap, small_gap), pass.match);
  // The story has the screen to itself at first, and then makes room.
  float aside = pass.page == ResultsPage::podium ? 0 : 1;
  if (pass.page == ResultsPage::story) {
    if (pass.verdict.festive) draw_festivities(pass, pass.verdict.color, {});
    aside = pass.arrival(story_length, 600ms);
  }
  const Rect column = area.cut_left(aside * play_column_width, aside * 2 * gap);
  const bool has_chat_panel = aside == 1;
  if (has_chat_panel) show_play_and_chat(pass, column, play, chat);
  if (pass.page == ResultsPage::story) {
    draw_story(pass, area);
  } else if (pass.page == ResultsPage::podium) {
    show_cup_winners(pass, area);
  } else {
    show_summary(pass, area);
  }
  if (!has_chat_panel && chat.is_open()) {
    chat.show(ui, foot.cut_left(play_column_width, gap));
  } else if (pass.is_told) {
    buttons.show_turning(pass, foot, button_width, play_column_width - button_width - gap);
  }
  if (!pass.is_told) return;
  foot.cut_left(gap);
  buttons.show_onward(ui, foot);
}

}  // namespace

float ResultsPass::arrival(Duration due, Duration length) const {
  if (look.reduced_motion || age >= due + length) return 1;
  ui.animate();
  const float left = 1 - std::max(0.F, std::chrono::duration<float>(age - due) / length);
  return 1 - left * left * left;
}

ResultsPages::ResultsPages(App& app, Match& match, BoardScene& final_board, ChatField& chat,
                           const Invitation& invitation, LeaveRoom leave)
    : app_(&app),
      match_(&match),
      chat_(&chat),
      invitation_(&invitation),
      play_(app, final_board),
      buttons_(match, ceremony_, std::move(leave)) {}

void ResultsPages::begin(Time now) {
  ceremony_ = Ceremony{now};
  const View& view = match_->view();
  const int stars = view.outcome ? std::min(view.outcome->stars.value_or(0), max_stars) : 0;
  const auto has_played = [&](const LocalPlayer& player) { return view.in_round().contains(player.seat); };
  if (stars == 0 || std::ranges::none_of(match_->lineup().players(), has_played) ||
      std::ranges::find(built_in_stages(), view.rules.stage) == built_in_stages().end()) {
    return;
  }
  app_->change_settings([&](Settings& settings) {
    int& best = settings.stars[view.rules.stage->name];
    best = std::max(best, stars);
  });
}

void ResultsPages::show(Ui& ui) {
  const View& view = match_->view();
  const Look look = look_of(*app_, *match_);
  Audience audience = look.classic ? Audience::classic_player : Audience::player;
  if (match_->is_projector()) audience = Audience::room;
  const auto [page, age] = ceremony_.showing(view, audience, ui.now);
  const ResultsPass pass{ui,
                         *match_,
                         view,
                         look,
                         audience,
                         page,
                         age,
                         verdict_of(ui.tr, view),
                         ceremony_.is_told(view, audience, ui.now)};
  draw_backdrop(ui.canvas, look);
  if (!look.classic) ui.canvas.as_backdrop([&] { draw_menu_scenery(ui.canvas, harbour_of(view)); });
  if (audience == Audience::room) {
    show_projector_results(pass, play_, buttons_, *chat_, *invitation_);
  } else {
    show_player_results(pass, play_, buttons_, *chat_);
  }
}

}  // namespace interlace
