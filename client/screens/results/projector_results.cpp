#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/results/results_pages.hpp"

// The results for a whole room. Each page that stays has everyone on it, and every page has the way in.

namespace interlace {
namespace {

constexpr float results_code_side = 132;
constexpr float results_address_width = 330;
constexpr float room_play_width = 400;
constexpr float room_aside_width = 440;
/// With more lines than this, the play of the round has only its turn beside the awards.
constexpr std::size_t most_beside_play = 24;
/// A podium with more around it than this needs the awards' room.
constexpr std::size_t most_over_awards = 32;

void draw_room_heading(const ResultsPass& pass, Rect line) {
  Ui& ui = pass.ui;
  if (pass.page == ResultsPage::podium) {
    ui.canvas.text(cup_headline(ui.tr, pass.view), line,
                   {text_size::giant * 0.75F, palette::gold, Align::centre, true});
  } else if (pass.page == ResultsPage::standings) {
    ui.canvas.text(next_round_label(ui.tr, *pass.view.cup, pass.match.game()),
                   line.cut_right(room_aside_width, gap),
                   {text_size::heading, palette::accent, Align::right, true});
    ui.canvas.text(cup_headline(ui.tr, pass.view), line,
                   {text_size::display, palette::text, Align::left, true});
  } else {
    const Rect aside = line.cut_right(room_play_width, 2 * gap);
    draw_headline(pass, line);
    const auto& scores = pass.match.high_scores();
    if (is_new_high_score(scores, pass.view)) {
      draw_record_ribbon(pass, aside, text_size::heading);
    } else if (scores && !scores->entries.empty()) {
      const ScoreEntry& best = scores->entries.front();
      ui.canvas.text(
          ui.tr("To beat: {}", pass.match.game().ranked_by == RankedBy::time ? stopwatch_label(best.ticks)
                                                                             : score_label(best.score)),
          aside, {text_size::heading, palette::dim, Align::right});
    }
  }
}

void show_room_play(const ResultsPass& pass, Rect& area, PlayOfRound& play) {
  Rect column = area.cut_right(room_play_width, 2 * gap);
  if (pass.is_told && leads_results(pass.match))
    play.show_replay_button(pass, column.cut_bottom(compact_row_height, small_gap));
  play.show(pass, column);
}

void show_room_page(const ResultsPass& pass, Rect area, const Rect& strip, PlayOfRound& play) {
  if (pass.page == ResultsPage::podium) draw_festivities(pass, palette::gold, 1s);
  draw_room_heading(pass, area.cut_top(main_button_height, small_gap));
  if (pass.verdict.stars == 0 && !pass.view.cup)
    pass.ui.canvas.text(pass.verdict.details, area.cut_top(label_height, small_gap), {text_size::large});
  if (pass.page == ResultsPage::podium && pass.view.cup->standings.size() > most_over_awards) {
    draw_podium(pass, area, strip.bottom() - area.bottom());
    return;
  }
  if (pass.page == ResultsPage::podium) {
    draw_podium(pass, area);
  } else {
    const auto lines = pass.page == ResultsPage::standings ? cup_ranks(pass.view) : round_ranks(pass.view);
    if (lines.size() <= most_beside_play) show_room_play(pass, area, play);
    draw_ranks(pass, area, lines);
  }
  draw_awards(pass, strip);
}

/// It has the screen to itself at first, and then makes room for the play of the round.
void show_room_story(const ResultsPass& pass, Rect area, const Rect& strip, PlayOfRound& play) {
  if (pass.verdict.festive) draw_festivities(pass, pass.verdict.color, {});
  const float aside = pass.arrival(story_length, 600ms);
  if (aside == 1) {
    show_room_play(pass, area, play);
  } else {
    area.w -= aside * (room_play_width + 2 * gap);
  }
  area.h = strip.bottom() - area.y;
  draw_story(pass, area);
}

void show_room_foot(const ResultsPass& pass, Rect line, const ResultButtons& buttons, ChatField& chat,
                    const Invitation& invitation) {
  const Match& match = pass.match;
  const bool has_buttons = match.may(Right::ready) || leads_results(match);
  const TextStyle style{has_buttons ? text_size::large : text_size::heading, palette::accent, Align::right,
                        true};
  const std::string address = invitation.headline();
  pass.ui.canvas.text(has_buttons ? address : pass.ui.tr("Join at {}", address),
                      line.cut_right(has_buttons ? results_address_width : line.w / 2, gap), style);
  if (chat.is_open()) {
    chat.show(pass.ui, line);
    return;
  }
  if (!pass.is_told) return;
  buttons.show_turning(pass, line, 100, back_button_width + gap);
  buttons.show_onward(pass.ui, line);
  if (!has_buttons) draw_chat_lines(pass.ui, line, match, 1min);
}

}  // namespace

void show_projector_results(const ResultsPass& pass, PlayOfRound& play, const ResultButtons& buttons,
                            ChatField& chat, const Invitation& invitation) {
  Rect area = pass.ui.canvas.bounds().inset(24, wide_gap);
  Rect strip = area.cut_bottom(results_code_side, small_gap);
  const Rect corner = strip.cut_right(results_code_side, gap);
  const Rect foot = strip.cut_bottom(compact_row_height, small_gap);
  if (!hall_news(pass.ui.tr, pass.match).empty())
    draw_hall_news(pass.ui, area.cut_top(compact_row_height - tight_gap), pass.match);
  if (pass.page == ResultsPage::story) {
    show_room_story(pass, area, strip, play);
  } else {
    show_room_page(pass, area, strip, play);
  }
  if (const auto& code = invitation.code()) draw_qr_code(pass.ui.canvas, corner, *code);
  show_room_foot(pass, foot, buttons, chat, invitation);
}

}  // namespace interlace
