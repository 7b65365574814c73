#include "client/draw/board/tiles.hpp"
#include "client/draw/effects/confetti.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {
namespace {

constexpr float emblem_height = 150;
constexpr float verdict_size = 1.25F * text_size::giant;
constexpr float big_figure_size = 2 * text_size::giant;
constexpr float team_scores_width = 260;
constexpr int most_named_winners = 4;

void draw_falling_stars(const ResultsPass& pass, const Rect& area, int earned) {
  const Rect row = area.centred(max_stars * area.h, area.h);
  for (int star = 0; star < max_stars; ++star) {
    const Rect place = row.column(star, max_stars).inset(tight_gap);
    pass.ui.canvas.sprite(Sprite::star, place, faded(palette::faint, 0.4F));
    if (star >= earned) continue;
    const float arrived = pass.arrival(200ms + star * 400ms);
    pass.ui.canvas.sprite(Sprite::star, place.moved({0, -80 * (1 - arrived)}), faded(palette::gold, arrived));
  }
}

/// The winners' tiles, on each of which a crown comes down.
void draw_crowned(const ResultsPass& pass, const Rect& area) {
  constexpr float side = 76;
  const int count = std::min(pass.verdict.winners.size(), 8);
  Rect row = area.centred(real(count) * (side + 2 * gap), area.h);
  const float arrived = pass.arrival(300ms, 600ms);
  for (const Seat seat : pass.verdict.winners) {
    if (pass.verdict.winners.rank(seat) == count) break;
    Rect place = row.cut_left(side + 2 * gap);
    draw_badge(pass.ui.canvas, place.cut_bottom(side, -small_gap), seat);
    pass.ui.canvas.sprite(Sprite::crown, place.moved({0, -60 * (1 - arrived)}),
                          faded(palette::gold, arrived));
  }
}

void draw_emblem(const ResultsPass& pass, const Rect& area) {
  if (const auto stars = pass.verdict.stars) {
    draw_falling_stars(pass, area, *stars);
  } else if (const auto team = pass.verdict.team) {
    pass.ui.canvas.sprite(team_mark(*team), area.inset(gap), team_color(*team));
  } else {
    draw_crowned(pass, area);
  }
}

/// What goes under the verdict: by how much it was won, or else what the round came to.
void draw_margin(const ResultsPass& pass, const Rect& area) {
  Canvas& canvas = pass.ui.canvas;
  const View& view = pass.view;
  if (view.teams.size() == max_teams) {
    canvas.text(":", area, {text_size::display, palette::dim, Align::centre, true});
    for (Team team = 0; team < max_teams; ++team) {
      canvas.text(score_label(view.teams[team].score), area.column(team, max_teams, 4 * gap),
                  {text_size::display, team_color(team), team == 0 ? Align::right : Align::left, true});
    }
  } else if (!pass.verdict.margin.empty()) {
    canvas.text(pass.verdict.margin, area, {text_size::display, palette::text, Align::centre, true});
  } else {
    canvas.paragraph(pass.verdict.details, {area.x, area.y + small_gap, area.w, 1.5F * area.h},
                     {text_size::heading, palette::dim, Align::centre});
  }
}

void draw_winning_team(const ResultsPass& pass, const Rect& area) {
  std::vector<std::string> names;
  for (const SeatView* seat : ranking(pass.view)) {
    if (pass.verdict.winners.contains(seat->seat)) names.push_back(seat->name);
  }
  const int unnamed = static_cast<int>(names.size()) - most_named_winners;
  if (unnamed > 1) names.resize(most_named_winners);
  const std::string named = names_label(pass.ui.tr, names);
  pass.ui.canvas.text(unnamed > 1 ? pass.ui.tr("{} and {} more", named, unnamed) : named, area,
                      {text_size::heading, palette::text, Align::centre});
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
    if (pass.page == ResultsPage::celebration) draw_still_confetti(canvas, canvas.bounds(), color);
  } else if (draw_confetti(canvas, canvas.bounds(), color, pass.age - due)) {
    pass.ui.animate();
  }
}

void draw_celebration(const ResultsPass& pass, const Rect& area) {
  Canvas& canvas = pass.ui.canvas;
  const Verdict& verdict = pass.verdict;
  if (verdict.festive) draw_festivities(pass, verdict.color, {});
  const bool has_emblem = pass.verdict.stars || !verdict.winners.empty();
  const float top = has_emblem ? emblem_height : main_button_height;
  const float size = verdict.lead.empty() ? verdict_size : big_figure_size;
  const float names = verdict.team ? row_height : 0;
  Rect rest = area.centred(area.w, top + 1.35F * size + names + 2 * main_button_height + gap);
  if (has_emblem) draw_emblem(pass, {rest.x, rest.y, rest.w, top});
  canvas.text(verdict.lead, rest.cut_top(top), {text_size::display, palette::text, Align::centre, true});
  canvas.text(verdict.figure, rest.cut_top(1.35F * size).moved({0, -gap * (1 - pass.arrival({}))}),
              {size, verdict.festive ? verdict.color : palette::text, Align::centre, true});
  if (verdict.team) draw_winning_team(pass, rest.cut_top(names));
  draw_margin(pass, rest.cut_top(main_button_height, gap));
  draw_record_ribbon(pass, rest, text_size::heading);
}

void draw_headline(const ResultsPass& pass, Rect area) {
  Ui& ui = pass.ui;
  if (const auto stars = pass.verdict.stars)
    draw_stars(ui.canvas, area.cut_right(3 * main_button_height, gap), *stars);
  if (pass.view.teams.size() == max_teams && pass.audience == Audience::room) {
    draw_margin(pass, area.cut_right(area.w * 0.42F, gap));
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
