#include "client/screens/lobby/lobby_page.hpp"

#include "client/input/player_input.hpp"
#include "client/screens/hud/game_pictures.hpp"
#include "client/screens/hud/pictures.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/screens/people/people.hpp"
#include "client/settings/remembered.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float least_how_to_play_height = 200;
/// More take a second column, where there is one.
constexpr std::size_t player_cards_in_column = 3;

void draw_how_to_play(Ui& ui, const Rect& area) {
  Rect rest = panel(ui.canvas, area, ui.tr("How to play")).inset(2, 0);
  const std::string text = ui.tr(
      "Fill rows to clear them. Move into another piece to push it: the whole chain moves, or none of it "
      "does.");
  const TextStyle style{text_size::body, palette::dim};
  ui.canvas.paragraph(text, rest.cut_bottom(ui.canvas.height_of(text, rest.w, style), 10), style);
  draw_picture(ui.canvas, rest,
               {"............", "..a.........", ">>aabb.c....", "..abbccc....", "............",
                "BBA.....CCCA", "BBAAA.BBBCAA"});
}

/// A guest may start too, but is offered only the ready mark.
bool offers_start(const Match& match) {
  return match.is_host() && match.may(Right::start) && !match.view().seats.empty();
}

bool has_main_button(const Match& match) {
  return offers_start(match) || match.may(Right::ready);
}

/// Start for the host, and the ready buttons for a guest, at the right of the area.
void show_main_button(Ui& ui, Rect area, float width, Match& match) {
  const std::string key = ui.keymap.label("Space", Control::start);
  const ButtonStyle start{.tone = Tone::primary, .preferred = true, .key = key, .size = text_size::large};
  if (!offers_start(match)) {
    show_ready_buttons(ui, area, match, key);
  } else if (button(ui, area.cut_right(width), ui.tr("Start"), start)) {
    match.start();
  }
}

/// Cuts what it needs off the top of the column.
void show_stranger_notice(Ui& ui, Rect& column, App& app, Match& match) {
  const std::string notice = stranger_notice(ui.tr, match);
  if (notice.empty()) return;
  const Rect box = column.cut_top(main_button_height + small_gap, small_gap);
  ui.canvas.rounded(box, panel_radius, palette::panel);
  ui.canvas.frame(box, panel_radius, 2, palette::accent);
  Rect rest = box.inset(gap, tight_gap);
  const Rect place = rest.cut_right(100, small_gap);
  const TextStyle style{text_size::note};
  ui.canvas.paragraph(
      notice, rest.centred(rest.w, std::min(rest.h, ui.canvas.height_of(notice, rest.w, style))), style);
  if (button(ui, place.centred(place.w, compact_row_height), ui.tr("Allow…"), {.size = text_size::note}))
    ask_to_admit_strangers(app, match);
}

void remember_game(App& app, const Match& match) {
  const Rules& rules = match.view().rules;
  if (match.is_host() && can_be_remembered(rules))
    app.change_settings([&](Settings& settings) { settings.last_game = rules; });
}

}  // namespace

LobbyPage::LobbyPage(App& app, Match& match, ChatField& chat, NameFields& names, Invitation& invitation,
                     LeaveRoom leave)
    : app_(&app),
      match_(&match),
      chat_(&chat),
      names_(&names),
      invitation_(&invitation),
      leave_(std::move(leave)) {}

bool LobbyPage::update(Time now) {
  const View& view = match_->view();
  if (!match_->arrived()) return false;
  if (view.phase != Phase::lobby) {
    arranging_ = false;
    if (!std::exchange(rules_, std::nullopt)) return false;
    remember_game(*app_, *match_);
    if (match_->lineup().players().size() > 1) remember_names(*app_, match_->lineup());
    return false;
  }
  if (rules_ != view.rules && std::exchange(rules_, view.rules)) remember_game(*app_, *match_);
  const std::int64_t beat = picture_beat(now, app_->settings().reduced_motion);
  return std::exchange(shown_beat_, beat) != beat;
}

bool LobbyPage::handle(const InputEvent& event) {
  if (!event.is_fresh_press()) return false;
  Match& match = *match_;
  const Lineup& lineup = match.lineup();
  if (event.device != keyboard && lineup.is_free(pad_layout(event.device)) && !is_direction(event.key)) {
    add_local_player(*app_, match, pad_layout(event.device));
    return true;
  }
  if (event.presses("Space") || event.presses_start()) {
    offers_start(match) ? match.start() : match.set_ready(true);
    return true;
  }
  if (nav_of(event) != Nav::none) return false;
  const Controls& controls = app_->keymap().controls();
  if (const auto own = binding_of(event, lineup.layouts(), controls)) {
    const SeatView* seat = match.view().find(lineup.with_layout(own->layout)->seat);
    if (own->control == Control::hold && seat != nullptr) match.send(Ready{seat->seat, !seat->ready});
    // One who is alone has spare keys in the other layouts, where they still let a friend sit down.
    const bool is_spare = own->control > Control::hold || controls.keys(*own).front() != event.key;
    if (own->control == Control::hold || !is_spare) return true;
  }
  std::vector<Layout> free;
  std::ranges::copy_if(every<Layout>(), std::back_inserter(free),
                       [&](Layout layout) { return layout != Layout::alone && lineup.is_free(layout); });
  const auto joining = binding_of(event, free, controls);
  if (joining) add_local_player(*app_, match, joining->layout);
  return joining.has_value();
}

void LobbyPage::show(Ui& ui) {
  Match& match = *match_;
  if (match.is_projector() && !arranging_) {
    show_projector_buttons(ui, draw_projector_lobby(ui, *app_, match, *invitation_));
    return;
  }
  Rect area = content_area(ui.canvas);
  Rect header = area.cut_top(compact_row_height, gap);
  show_cup_choice(ui, header, *app_, match);
  if (match.view().locked)
    ui.canvas.sprite(Sprite::lock, header.cut_left(label_height, small_gap), palette::accent);
  ui.canvas.text(match.is_networked() ? match.server_name() : ui.tr("Play here"), header,
                 {text_size::heading, palette::text, Align::left, true});
  show_game_cards(ui, area.cut_top(game_cards_height, gap), *app_, match);
  const Rect buttons = area.cut_bottom(button_height, gap);
  match.is_networked() ? show_networked_columns(ui, area) : show_local_columns(ui, area);
  show_buttons(ui, buttons);
}

void LobbyPage::show_local_columns(Ui& ui, Rect area) {
  const float width = area.column(0, 3, gap).w;
  Rect aside = area.cut_right(width, gap);
  if (match_->lineup().players().size() > player_cards_in_column) {
    show_own_players(ui, area, 2);
    draw_stage_brief(ui, aside, match_->view());
    show_everyone(ui, aside, *app_, *match_);
    return;
  }
  show_own_players(ui, area.cut_left(width, gap), 1);
  show_everyone(ui, area, *app_, *match_);
  draw_stage_brief(ui, aside, match_->view());
  if (aside.h >= least_how_to_play_height) draw_how_to_play(ui, aside);
}

void LobbyPage::show_networked_columns(Ui& ui, const Rect& area) {
  Rect first = area.column(0, 3, gap);
  Rect second = area.column(1, 3, gap);
  draw_stage_brief(ui, match_->lineup().players().size() <= 1 ? first : second, match_->view());
  show_own_players(ui, first, 1);
  show_everyone(ui, second, *app_, *match_);
  Rect last = area.column(2, 3, gap);
  show_stranger_notice(ui, last, *app_, *match_);
  if (show_invitation(ui, last, *invitation_, *match_))
    app_->open(invitation_screen(*app_, *invitation_, *match_));
  show_chat(ui, last);
}

void LobbyPage::show_own_players(Ui& ui, const Rect& area, int columns) {
  // The last to stand may want to sit again, with other controls.
  if (show_player_cards(ui, area, columns, *app_, *match_, *names_)) arranging_ = true;
}

void LobbyPage::show_chat(Ui& ui, const Rect& area) {
  const Match& match = *match_;
  Rect rest = panel(ui.canvas, area);
  chat_->show(ui, rest.cut_bottom(compact_row_height, small_gap));
  draw_chat_lines(ui, rest.inset(2, 0), match, Duration::max());
  if (match.chat().empty() && match.is_host() && !match.has_guests() && rest.h >= row_height)
    ui.canvas.paragraph(firewall_hint(ui.tr, *invitation_), rest.inset(2, 0),
                        {text_size::note, palette::faint});
}

void LobbyPage::show_buttons(Ui& ui, Rect area) {
  const Translator& tr = ui.tr;
  Match& match = *match_;
  const Rect corner = area.cut_left(button_width, gap);
  if (!match.is_projector()) {
    if (button(ui, corner, tr("Leave"), {.icon = Sprite::back, .id = "leave"})) leave_();
    // Leaving is a step away, since it may end the game for everyone.
    if (ui.take(Nav::back)) ui.focus.move_to("leave");
  } else if (button(ui, corner, tr("Back"), {.icon = Sprite::back}) || ui.take(Nav::back)) {
    set_arranging(ui.focus, false);
  }
  if (button(ui, area.cut_left(button_width, gap), tr("Settings"), {.preferred = !has_main_button(match)}))
    app_->open(settings_screen(*app_, match));
  if (has_host_button(match)) show_host_button(ui, area.cut_left(wide_button_width, gap), *app_, match);
  if (has_main_button(match)) {
    show_main_button(ui, area, main_button_width, match);
  } else {
    ui.canvas.text(tr("Waiting for the players to start"), area,
                   {text_size::large, palette::dim, Align::right});
  }
}

void LobbyPage::show_projector_buttons(Ui& ui, Rect line) {
  const Translator& tr = ui.tr;
  Match& match = *match_;
  if (chat_->is_open()) {
    chat_->show(ui, line);
    return;
  }
  if (button(ui, line.cut_left(back_button_width, small_gap), tr("Leave"),
             {.icon = Sprite::back, .id = "leave"}))
    leave_();
  if (button(ui, line.cut_left(wide_button_width, gap),
             match.may(Right::configure) ? tr("Choose the game") : tr("Players and settings"),
             {.preferred = !has_main_button(match)})) {
    set_arranging(ui.focus, true);
  }
  if (has_main_button(match)) {
    show_main_button(ui, line, wide_button_width, match);
  } else {
    draw_chat_lines(ui, line, match, 1min);
  }
  if (ui.take(Nav::back)) ui.focus.move_to("leave");
}

void LobbyPage::set_arranging(Focus& focus, bool arranging) {
  arranging_ = arranging;
  focus.reset();
}

}  // namespace interlace
