#include <algorithm>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/draw/effects/confetti.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {
namespace {

constexpr float cast_height = 132;
constexpr float verdict_size = 64;
constexpr float lead_height = 30;
constexpr float margin_height = 46;
constexpr float award_cards_height = 164;
constexpr float widest_story = 800;
constexpr float team_scores_width = 260;

void draw_team_margin(const ResultsPass& pass, const Rect& area) {
  Canvas& canvas = pass.ui.canvas;
  canvas.text(":", area, {text_size::display, palette::dim, Align::centre, true});
  for (Team team = 0; team < max_teams; ++team) {
    canvas.text(score_label(pass.view.teams[team].score), area.column(team, max_teams, 4 * gap),
                {text_size::display, team_color(team), team == 0 ? Align::right : Align::left, true});
  }
}

void draw_outcome(const ResultsPass& pass, Rect area) {
  Canvas& canvas = pass.ui.canvas;
  const Verdict& verdict = pass.verdict;
  if (!verdict.lead.empty())
    canvas.text(verdict.lead, area.cut_top(lead_height),
                {text_size::heading, palette::text, Align::centre, true});
  const Rect line = area.cut_top(verdict_size + gap).moved({0, -tight_gap * (1 - pass.arrival({}))});
  canvas.text(verdict.figure, line,
              {verdict_size, verdict.festive ? verdict.color : palette::text, Align::centre, true});
  if (pass.view.teams.size() == max_teams) {
    draw_team_margin(pass, area);
  } else if (!verdict.margin.empty()) {
    canvas.text(verdict.margin, area, {text_size::display, palette::text, Align::centre, true});
  }
}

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

}  // namespace

void draw_festivities(const ResultsPass& pass, Color color, Duration due) {
  if (pass.look.classic) return;
  Canvas& canvas = pass.ui.canvas;
  Rect sky = canvas.bounds();
  const Color glow = faded(color, 0.2F * pass.arrival(due));
  canvas.gradient(sky.cut_top(sky.h * 0.4F), faded(color, 0), glow);
  canvas.gradient(sky.cut_top(sky.h * 0.7F), glow, faded(color, 0));
  if (pass.look.reduced_motion) {
    if (pass.page == ResultsPage::story) draw_still_confetti(canvas, canvas.bounds(), color);
  } else if (draw_confetti(canvas, canvas.bounds(), color, pass.age - due)) {
    pass.ui.animate();
  }
}

void draw_story(const ResultsPass& pass, const Rect& area) {
  Canvas& canvas = pass.ui.canvas;
  const Verdict& verdict = pass.verdict;
  const float width = std::min(area.w, widest_story);
  const std::vector<RankLine> ranks = round_ranks(pass.view);
  const std::vector<Award> further = own_further_awards(pass);
  // Why a stage was lost is worth reading, and the rest is small print.
  const TextStyle details = verdict.stars == 0 ? TextStyle{text_size::large, palette::text, Align::centre}
                                               : TextStyle{text_size::body, palette::dim, Align::centre};
  const float outcome = verdict_size + gap + (verdict.lead.empty() ? 0 : lead_height) +
                        (verdict.margin.empty() ? 0 : margin_height);
  const float places = own_places_height(own_lines(pass, ranks).size());
  const float words = canvas.height_of(verdict.details, width, details);
  const float ribbon = is_new_high_score(pass.match.high_scores(), pass.view) ? row_height : 0;
  const float cards = pass.view.awards.empty() ? 0 : award_cards_height;
  const float chips = further.empty() ? 0 : row_height;
  const float below_cast = outcome + places + words + ribbon + cards + chips + 2 * gap;

  Rect rest = area.centred(width, std::min(area.h, cast_height + below_cast));
  draw_cast(pass, rest.cut_top(rest.h - below_cast));
  draw_outcome(pass, rest.cut_top(outcome, tight_gap));
  draw_own_places(pass, rest.cut_top(places), ranks);
  draw_record_ribbon(pass, rest.cut_top(ribbon), text_size::large);
  canvas.paragraph(verdict.details, rest.cut_top(words, gap), details);
  draw_awards(pass, rest.cut_top(cards, small_gap));
  draw_further_awards(pass, rest, further);
}

void draw_headline(const ResultsPass& pass, Rect area) {
  Ui& ui = pass.ui;
  if (const auto stars = pass.verdict.stars)
    draw_stars(ui.canvas, area.cut_right(3 * main_button_height, gap), *stars);
  if (pass.view.teams.size() == max_teams && pass.audience == Audience::room) {
    draw_team_margin(pass, area.cut_right(area.w * 0.42F, gap));
  } else if (pass.view.teams.size() == max_teams) {
    draw_team_scores(ui, area.cut_right(team_scores_width, gap), pass.view);
  }
  ui.canvas.text(pass.verdict.headline, area, {text_size::display, pass.verdict.color, Align::left, true});
}

void draw_record_ribbon(const ResultsPass& pass, const Rect& area, float size) {
  if (!is_new_high_score(pass.match.high_scores(), pass.view)) return;
  Canvas& canvas = pass.ui.canvas;
  const std::string text = pass.ui.tr("A new high score!");
  const TextStyle style{size, palette::night, Align::centre, true};
  Rect ribbon = area.centred(std::min(area.w, canvas.width_of(text, style) + 4 * size), 1.9F * size);
  canvas.rounded(ribbon, size, palette::gold);
  ribbon = ribbon.inset(size / 2, 0);
  canvas.sprite(Sprite::star, ribbon.cut_left(size), palette::night);
  canvas.sprite(Sprite::star, ribbon.cut_right(size), palette::night);
  canvas.text(text, ribbon, style);
}

}  // namespace interlace
