#include "client/languages/labels.hpp"
#include "client/screens/hud.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/screens/score_line.hpp"
#include "client/ui/page.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr int shown_high_scores = 5;
constexpr float high_score_height = 25;
constexpr float final_board_width = 400;
constexpr float results_chat_height = 150;
constexpr float results_code_side = 132;
constexpr float headline_height = 80;

void draw_headline(Ui& ui, Rect area, const View& view) {
  const Translator& tr = ui.tr;
  const RoundResult result = result_of(view, false);
  std::string headline = tr("Team score: {}", score_label(outcome_of(view).score));
  if (has_winners(view.rules)) {
    headline = result.winners.size() == 1 ? tr("{} wins!", name_label(tr, result.winners.front()))
                                          : tr("A tie: {}", names_label(tr, result.winners));
  }
  ui.canvas.text(
      tr("Round over · Rows: {} · Level: {} · Time: {}", view.lines, view.level, clock_label(view.tick)),
      area.cut_top(label_height), {text_size::body, palette::dim});
  ui.canvas.text(headline, area, {text_size::display, palette::accent, Align::left, true});
}

/// The five columns of figures, from the right of the line.
void draw_figures(Canvas& canvas, Rect& line, const std::array<std::string, 5>& figures,
                  const TextStyle& style) {
  for (int index = 4; index >= 0; --index)
    canvas.text(figures[index], line.cut_right(index == 1 || index > 2 ? 112 : 96), style);
}

void show_tallies(Ui& ui, Rect area, const MatchContext& context) {
  const Translator& tr = ui.tr;
  const auto ranked = ranking(context.match.view());
  const int count = static_cast<int>(ranked.size());
  constexpr float height = compact_row_height;
  Rect head = area.cut_top(20, small_gap).inset(10, 0);
  if (real(count) * height > area.h + 4) head.w -= scroll_bar_room;
  draw_figures(ui.canvas, head,
               {tr("Score"), tr("Cells cleared"), tr("Pieces"), tr("Pushes given"), tr("Pushes taken")},
               {text_size::note, palette::dim, Align::right});
  const auto draw_line = [&](int index, Rect line) {
    const SeatView& seat = *ranked[index];
    const bool local = context.match.lineup().seats().contains(seat.seat);
    const Tally tally = seat.tally.value_or(Tally{});

    line = line.inset(10, 0);
    draw_figures(ui.canvas, line,
                 {score_label(seat.score), score_label(tally.cells_cleared), score_label(tally.pieces),
                  score_label(tally.pushes_given), score_label(tally.pushes_taken)},
                 {text_size::body, palette::text, Align::right, local});
    const auto better =
        std::ranges::count_if(ranked, [&](const SeatView* other) { return other->score > seat.score; });
    ui.canvas.text(std::to_string(better + 1), line.cut_left(22, 10),
                   {text_size::note, palette::dim, Align::right});
    if (seat.ready) ui.canvas.sprite(Sprite::check, line.cut_right(icon_size, small_gap), palette::good);
    draw_name(ui, line, seat, {text_size::body, palette::text, Align::left, local});
  };
  // One's own line stays in sight, however far down it is.
  const SeatSet own = context.match.lineup().seats();
  const auto mine =
      std::ranges::find_if(ranked, [&](const SeatView* seat) { return own.contains(seat->seat); }) -
      ranked.begin();
  if (mine < count && real(mine + 1) * height > area.h + 4) {
    Rect pinned = area.cut_bottom(height - 4, small_gap);
    pinned.w -= scroll_bar_room;
    ui.canvas.rounded(pinned, control_radius, palette::control_lit);
    draw_line(static_cast<int>(mine), pinned);
  }
  list(ui, area, "tallies", count, height, [&](int index, const Rect& line) {
    row(ui, line, fmt::format("tally {}", index));
    draw_line(index, line);
  });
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
    if (button(ui, area.column(0, 2, gap), tr("To the lobby"), {.key = "F1", .size = text_size::large}))
      match.send(Reset{.if_over = true});
    if (button(ui, area.column(1, 2, gap), tr("Play again"),
               {.tone = Tone::primary, .preferred = match.is_host(), .size = text_size::large})) {
      match.start();
    }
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
  show_tallies(ui, panel(ui.canvas, area), context);
  show_result_buttons(ui, buttons, context);
}

}  // namespace interlace
