#include "client/screens/lobby/lobby_page.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "client/input/player_input.hpp"
#include "client/model/roll.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/people/people.hpp"
#include "client/settings/remembered.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

/// More take a second column, where there is one.
constexpr std::size_t player_cards_in_column = 3;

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

bool runs_hall(const Match& match) {
  return match.is_networked() && match.may(Right::moderate);
}

void remember_game(App& app, const Match& match) {
  const Rules& rules = match.view().rules;
  if (match.is_host() && can_be_remembered(rules))
    app.change_settings([&](Settings& settings) { settings.last_game = rules; });
}

}  // namespace

void show_stranger_notice(Ui& ui, Rect& column, App& app, Match& match) {
  const std::string notice = stranger_notice(ui.tr, match);
  if (notice.empty()) return;
  const Rect box = column.cut_top(main_button_height + 2 * wide_gap, small_gap);
  ui.canvas.rounded(box, panel_radius, palette::panel);
  ui.canvas.frame(box, panel_radius, 2, palette::accent);
  Rect rest = box.inset(gap, tight_gap);
  const Rect place = rest.cut_right(88, small_gap);
  const TextStyle style{text_size::note};
  ui.canvas.paragraph(
      notice, rest.centred(rest.w, std::min(rest.h, ui.canvas.height_of(notice, rest.w, style))), style);
  if (button(ui, place.centred(place.w, compact_row_height), ui.tr("Allow…"), {.size = text_size::note}))
    ask_to_admit_strangers(app, match);
}

bool has_requests(const Match& match) {
  return !names_to_approve(match).empty() || !match.offers().empty();
}

void show_requests_button(Ui& ui, const Rect& area, App& app, Match& match) {
  const auto names = static_cast<int>(names_to_approve(match).size());
  const std::string label = names > 0 ? ui.tr.plural("{} name to approve", "{} names to approve", names)
                                      : ui.tr.plural("{} stage is offered", "{} stages are offered",
                                                     static_cast<int>(match.offers().size()));
  if (button(ui, area, label, {.tone = Tone::done, .id = "requests"}))
    app.open(names > 0 ? players_screen(app, match) : shelf_screen(app, match));
}

LobbyPage::LobbyPage(App& app, Match& match, ChatField& chat, NameFields& names, Invitation& invitation,
                     LeaveRoom leave)
    : app_(&app),
      match_(&match),
      chat_(&chat),
      names_(&names),
      invitation_(&invitation),
      leave_(std::move(leave)),
      yard_(app, match, chat, invitation) {}

void LobbyPage::update() {
  const View& view = match_->view();
  if (!match_->arrived()) return;
  if (view.phase != Phase::lobby) {
    sheet_.reset();
    if (!std::exchange(rules_, std::nullopt)) return;
    remember_game(*app_, *match_);
    if (match_->lineup().players().size() > 1) remember_names(*app_, match_->lineup());
  } else if (rules_ != view.rules && std::exchange(rules_, view.rules)) {
    remember_game(*app_, *match_);
  }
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
  const auto own = binding_of(event, lineup.layouts(), controls);
  const bool asks_for_phones =
      own ? event.device != keyboard && own->control == Control::restart : event.key == "F2";
  if (asks_for_phones && !match.is_networked()) {
    let_phones_join(*app_, match);
    return true;
  }
  if (own) {
    const SeatView* seat = match.view().find(lineup.with_layout(own->layout)->seat);
    if (own->control == Control::hold && seat != nullptr) match.send(Ready{seat->seat, !seat->ready});
    if (own->control < Control::hold && shows_yard()) return false;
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
  if (sheet_) {
    show_sheet(ui);
  } else if (match_->is_projector()) {
    show_projector_buttons(ui, yard_.draw_projected(ui));
  } else if (const auto asked = yard_.show(ui)) {
    set_sheet(ui.focus, asked);
  }
}

void LobbyPage::show_sheet(Ui& ui) {
  if (chat_->is_open() || (sheet_ == LobbySheet::hall && !runs_hall(*match_))) sheet_ = LobbySheet::players;
  Rect area = content_area(ui.canvas);
  Rect header = area.cut_top(field_height, gap);
  const Rect buttons = area.cut_bottom(button_height, gap);
  const bool closes =
      button(ui, header.cut_left(back_button_width, wide_gap), ui.tr("Back"), {.icon = Sprite::back}) ||
      ui.take(Nav::back);
  show_tabs(ui, header);
  if (sheet_ == LobbySheet::game) {
    show_cup_choice(ui, header, *app_, *match_);
    show_game_cards(ui, area, *app_, *match_, card_demos_);
  } else {
    if (has_host_button(*match_))
      show_host_button(ui, header.cut_right(wide_button_width, gap), *app_, *match_);
    if (match_->is_networked())
      ui.canvas.text(match_->server_name(), header, {text_size::heading, palette::text, Align::centre, true});
    sheet_ == LobbySheet::hall ? show_hall_sheet(ui, area, *match_) : show_players(ui, area);
  }
  show_buttons(ui, buttons);
  if (closes) set_sheet(ui.focus, std::nullopt);
}

void LobbyPage::show_tabs(Ui& ui, Rect& line) {
  for (const auto& [sheet, label] :
       {std::pair{LobbySheet::game, ui.tr("Game")}, std::pair{LobbySheet::players, ui.tr("Players")}}) {
    const Rect tab = line.cut_left(back_button_width, small_gap);
    const bool is_shown = sheet_ == sheet;
    if (button(ui, tab, label,
               {.tone = is_shown ? Tone::done : Tone::plain, .preferred = is_shown, .id = "tab " + label}))
      sheet_ = sheet;
  }
}

void LobbyPage::show_players(Ui& ui, Rect area) {
  Match& match = *match_;
  const float width = area.column(0, 3, gap).w;
  if (match.is_networked()) {
    Rect last = area.cut_right(width, gap);
    show_stranger_notice(ui, last, *app_, match);
    const Rect everyone = area.cut_right(width, gap);
    show_player_cards(ui, area, 1, *app_, match, *names_);
    show_everyone(ui, everyone, *app_, match);
    show_chat(ui, last);
    return;
  }
  const int columns = match.lineup().players().size() > player_cards_in_column ? 2 : 1;
  const Rect everyone = area.cut_right(columns == 2 ? width : area.w / 2, gap);
  show_player_cards(ui, area, columns, *app_, match, *names_);
  show_everyone(ui, everyone, *app_, match);
}

void LobbyPage::show_chat(Ui& ui, const Rect& area) {
  const Match& match = *match_;
  Rect rest = panel(ui.canvas, area);
  chat_->show(ui, rest.cut_bottom(compact_row_height, small_gap));
  draw_chat_lines(ui, rest.inset(2, 0), match, Duration::max());
  if (match.chat().empty() && match.is_host() && !match.has_guests() && rest.h >= row_height)
    ui.canvas.paragraph(firewall_hint(ui.tr, *invitation_), rest.inset(2, 0),
                        {text_size::note, palette::dim});
}

void LobbyPage::show_buttons(Ui& ui, Rect area) {
  const Translator& tr = ui.tr;
  Match& match = *match_;
  if (button(ui, area.cut_left(back_button_width, gap), tr("Leave"))) leave_();
  if (button(ui, area.cut_left(back_button_width, gap), tr("Settings")))
    app_->open(settings_screen(*app_, match));
  if (button(ui, area.cut_left(button_width, gap), tr("How to play")))
    app_->open(demos_screen(*app_, keyword_of(match.game().key)));
  if (button(ui, area.cut_left(button_width, gap), tr("Our stages"))) app_->open(shelf_screen(*app_, match));
  if (runs_hall(match) && button(ui, area.cut_left(back_button_width, gap), tr("Hall"),
                                 {.tone = sheet_ == LobbySheet::hall ? Tone::done : Tone::plain}))
    sheet_ = LobbySheet::hall;
  if (has_main_button(match)) show_main_button(ui, area, main_button_width, match);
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
    set_sheet(ui.focus, match.may(Right::configure) ? LobbySheet::game : LobbySheet::players);
  }
  if (has_requests(match)) show_requests_button(ui, line.cut_left(wide_button_width, gap), *app_, match);
  if (has_main_button(match)) {
    show_main_button(ui, line, wide_button_width, match);
  } else {
    draw_chat_lines(ui, line, match, 1min);
  }
  if (ui.take(Nav::back)) set_sheet(ui.focus, LobbySheet::game);
}

void LobbyPage::set_sheet(Focus& focus, std::optional<LobbySheet> sheet) {
  sheet_ = sheet;
  focus.reset();
}

}  // namespace interlace
