#include "client/screens/lobby/yard_page.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float yard_side_width = 288;
constexpr float game_bar_height = 92;
constexpr float players_bar_height = 72;
constexpr float start_button_height = 68;
constexpr float errand_height = 36;

/// Returns the inside of a panel that is one button.
Rect draw_pressable_panel(Ui& ui, const Rect& area, bool focused) {
  const Rect inside = panel(ui.canvas, area);
  if (focused) ui.canvas.frame(area, panel_radius, 3, palette::text);
  return inside;
}

}  // namespace

void YardPage::observe(const Happenings& happenings, Time now) {
  const View* yard = match_->yard();
  if ((yard == nullptr || happenings.turned) && std::exchange(sounds_, std::nullopt)) scene_ = {};
  if (yard == nullptr) return;
  scene_.observe(*yard, happenings.events, happenings.moments, happenings.steered, now);
  // Its opening would sound like the start of a round.
  const bool has_opened = !sounds_;
  if (has_opened) sounds_.emplace();
  const Hearer hearer{match_->lineup().seats(), match_->is_projector()};
  for (const Cue& cue : sounds_->observe(*yard, happenings.events, happenings.moments, hearer)) {
    if (!has_opened) app_->play(cue);
  }
}

Rect YardPage::draw_projected(Ui& ui) {
  return draw_projector_lobby(ui, *app_, *match_, *invitation_, scene_, demo_);
}

std::optional<LobbySheet> YardPage::show(Ui& ui) {
  std::optional<LobbySheet> asked;
  Rect area = ui.canvas.bounds().inset(wide_gap);
  Rect column = area.cut_right(yard_side_width, wide_gap);
  const Rect game = area.cut_top(game_bar_height, small_gap);
  Rect foot = area.cut_bottom(button_height, small_gap);
  const Rect news = match_->view().hall ? area.cut_top(compact_row_height - tight_gap) : Rect{};
  draw_yard(ui, area);
  if (match_->view().hall) draw_hall_news(ui, news, *match_);
  if (show_game(ui, game)) asked = LobbySheet::game;

  show_way_in(ui, column, *app_, *invitation_, *match_);
  if (show_players(ui, column.cut_top(players_bar_height, small_gap))) asked = LobbySheet::players;
  show_start(ui, column);
  if (has_requests(*match_)) show_requests_button(ui, column.cut_top(row_height, small_gap), *app_, *match_);
  if (!chat_->is_open()) show_stranger_notice(ui, column, *app_, *match_);
  show_chat(ui, column);

  const ButtonStyle menu{.preferred = !has_main_button(*match_),
                         .key = ui.keymap.label("Escape", Control::back)};
  if (button(ui, foot.cut_left(button_width - wide_gap, gap), ui.tr("Menu"), menu) || ui.take(Nav::back))
    asked = LobbySheet::game;
  if (match_->yard() != nullptr) draw_yard_keys(ui, foot, *match_);
  return asked;
}

bool YardPage::show_game(Ui& ui, const Rect& area) {
  const Translator& tr = ui.tr;
  const Match& match = *match_;
  const Ui::Hit hit = ui.item("game", area, {});
  Rect rest = draw_pressable_panel(ui, area, hit.focused).inset(small_gap, 0);
  const bool chooses = match.may(Right::configure);
  const Rect change = rest.cut_right(back_button_width + gap, gap).inset(0, gap);
  draw_control(ui, change, false);
  ui.canvas.text(chooses ? tr("Change") : tr("Details"), change.inset(small_gap, 0).moved({0, -2}),
                 {text_size::large, palette::text, Align::centre, true});

  const std::string sentence = chosen_game_sentence(tr, match);
  TextStyle words{text_size::body, palette::dim};
  if (ui.canvas.width_of(sentence, words) > rest.w) words.size = text_size::caption;
  const float height = std::min(compact_row_height, ui.canvas.height_of(sentence, rest.w, words));
  ui.canvas.paragraph(sentence, rest.cut_bottom(label_height).centred(rest.w, height).moved({0, 2}), words);
  const TextStyle name{text_size::display, palette::text, Align::left, true};
  const std::string title = text_of(tr, match.game().name);
  ui.canvas.text(title, rest.cut_left(std::min(rest.w / 2, ui.canvas.width_of(title, name) + 2), wide_gap),
                 name);
  if (const auto& cup = match.view().cup) {
    ui.canvas.text(cup_progress_label(tr, *cup), rest.cut_right(rest.w * 0.45F, gap),
                   {text_size::large, palette::gold, Align::right, true});
  }
  if (const SharedStage& stage = match.rules().stage)
    ui.canvas.text(stage_label(tr, stage), rest, {text_size::large, palette::accent, Align::left, true});
  const auto& players = match.lineup().players();
  const SeatView* own = players.size() == 1 ? match.view().find(players.front().seat) : nullptr;
  if (own != nullptr && own->team) {
    ui.canvas.text(tr("You play for {}", team_label(tr, *own->team)), rest,
                   {text_size::large, team_color(*own->team), Align::left, true});
  }
  if (hit.activated) ui.cue(Sound::accept);
  return hit.activated;
}

void YardPage::draw_yard(Ui& ui, const Rect& area) {
  const Match& match = *match_;
  const View* yard = match.yard();
  if (yard == nullptr) {
    return;
  }
  Rect rest = area;
  const Rect line = rest.cut_top(errand_height, tight_gap);
  Look look = app_->look(*yard, match.lineup().seats());
  look.fills_screen = true;
  scene_.draw(ui.canvas, rest.inset(0, tight_gap), *yard, look, ui.now);
  const std::string errand = match.is_ready() ? ui.tr("Ready! Try the safe with a friend.")
                                              : ui.tr("Push your crate to the ship to be ready.");
  ui.canvas.text(errand, line.moved({0, 2}), {text_size::heading, palette::night, Align::centre, true, true});
  ui.canvas.text(errand, line,
                 {text_size::heading, match.is_ready() ? palette::good : palette::text, Align::centre, true});
  if (scene_.animating(ui.now)) ui.animate();
}

bool YardPage::show_players(Ui& ui, const Rect& area) const {
  constexpr float badge_side = 24;
  const View& view = match_->view();
  const Ui::Hit hit = ui.item("players", area, {});
  Rect rest = draw_pressable_panel(ui, area, hit.focused).inset(0, -tight_gap);
  ui.canvas.sprite(Sprite::forward, rest.cut_right(icon_size, tight_gap), palette::dim);
  ui.canvas.text(readiness_label(ui.tr, view), rest.cut_top(label_height, tight_gap),
                 {text_size::body, palette::text, Align::left, true});
  if (view.locked) ui.canvas.sprite(Sprite::lock, rest.cut_right(badge_side, tight_gap), palette::accent);
  for (const SeatView& seat : view.seats) {
    if (rest.w < badge_side) break;
    const Rect badge = rest.cut_left(badge_side, tight_gap);
    draw_badge(ui.canvas, badge, seat.seat, is_present(seat) ? 1 : 0.4F);
    if (!seat.ready) continue;
    const Rect mark = badge.centred(icon_size, icon_size).moved({7, 8});
    ui.canvas.sprite(Sprite::disc, mark.inset(-2), palette::good);
    ui.canvas.sprite(Sprite::check, mark.inset(3), palette::night);
  }
  if (hit.activated) ui.cue(Sound::accept);
  return hit.activated;
}

void YardPage::show_start(Ui& ui, Rect& column) {
  const Translator& tr = ui.tr;
  Match& match = *match_;
  const Rect place = column.cut_bottom(start_button_height, small_gap);
  ButtonStyle style{.tone = Tone::primary,
                    .preferred = true,
                    .key = ui.keymap.label("Space", Control::start),
                    .id = "start",
                    .size = text_size::heading};
  if (offers_start(match)) {
    if (button(ui, place, tr("Start"), style)) match.start();
  } else if (!match.may(Right::ready)) {
    draw_placeholder(ui.canvas, place, tr("Waiting for the players to start"));
  } else if (!match.is_ready()) {
    if (button(ui, place, tr("I am ready"), style)) match.set_ready(true);
  } else {
    // It only ever says yes, since people press it again when nothing seems to happen.
    style.tone = Tone::done;
    style.icon = Sprite::check;
    style.key.clear();
    const Readiness readiness = match.readiness();
    button(ui, place, tr("{} of {} ready", readiness.ready, readiness.people), style);
    if (button(ui, column.cut_bottom(compact_row_height, small_gap), tr("Not ready"))) match.set_ready(false);
  }
}

void YardPage::show_chat(Ui& ui, Rect area) {
  const Match& match = *match_;
  if (!match.is_networked() || area.h < compact_row_height) return;
  chat_->show(ui, area.cut_bottom(compact_row_height, tight_gap));
  if (match.chat().empty() || area.h < compact_row_height) return;
  draw_chat_lines(ui, panel(ui.canvas, area).inset(0, -2), match, Duration::max());
}

}  // namespace interlace
