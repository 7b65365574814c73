#include "client/screens/lobby/lobby.hpp"

#include "client/input/player_input.hpp"
#include "client/screens/hud/pictures.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float least_how_to_play_height = 200;
/// More take a second column, where there is one.
constexpr std::size_t player_cards_in_column = 3;

void show_lobby_chat(Ui& ui, const Rect& area, MatchContext& context) {
  const Match& match = context.match;
  Rect rest = panel(ui.canvas, area);
  show_chat_field(ui, rest.cut_bottom(compact_row_height, small_gap), context);
  draw_chat_lines(ui, rest.inset(2, 0), match, Duration::max());
  if (match.chat().empty() && match.is_host() && !context.has_guests() && rest.h >= row_height)
    ui.canvas.paragraph(firewall_hint(ui.tr, context.invitation), rest.inset(2, 0),
                        {text_size::note, palette::faint});
}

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

void show_lobby_buttons(Ui& ui, Rect area, MatchContext& context) {
  const Translator& tr = ui.tr;
  Match& match = context.match;
  const bool has_main = match.is_seated() || (match.is_host() && !match.view().seats.empty());
  const Rect corner = area.cut_left(button_width, gap);
  if (!context.is_projector()) {
    if (button(ui, corner, tr("Leave"), {.icon = Sprite::back, .id = "leave"})) context.leave();
    // Leaving is a step away, since it may end the game for everyone.
    if (ui.take(Nav::back)) ui.focus.move_to("leave");
  } else if (button(ui, corner, tr("Back"), {.icon = Sprite::back}) || ui.take(Nav::back)) {
    context.arranging = false;
    ui.focus.reset();
  }
  if (button(ui, area.cut_left(button_width, gap), tr("Settings"), {.preferred = !has_main}))
    context.app->open(settings_screen(*context.app, context.owners()));
  if (context.is_networked()) show_host_button(ui, area.cut_left(wide_button_width, gap), context);
  if (has_main) {
    show_start_button(ui, area, main_button_width, match);
  } else {
    ui.canvas.text(tr("Waiting for the players to start"), area,
                   {text_size::large, palette::dim, Align::right});
  }
}

void show_local_columns(Ui& ui, Rect area, MatchContext& context) {
  const float width = area.column(0, 3, gap).w;
  Rect aside = area.cut_right(width, gap);
  if (context.match.lineup().players().size() > player_cards_in_column) {
    show_player_cards(ui, area, 2, context);
    draw_stage_brief(ui, aside, context.match.view());
    show_everyone(ui, aside, context);
    return;
  }
  show_player_cards(ui, area.cut_left(width, gap), 1, context);
  show_everyone(ui, area, context);
  draw_stage_brief(ui, aside, context.match.view());
  if (aside.h >= least_how_to_play_height) draw_how_to_play(ui, aside);
}

void show_networked_columns(Ui& ui, const Rect& area, MatchContext& context) {
  Rect first = area.column(0, 3, gap);
  if (context.match.lineup().players().size() <= 1) draw_stage_brief(ui, first, context.match.view());
  show_player_cards(ui, first, 1, context);
  show_everyone(ui, area.column(1, 3, gap), context);
  Rect last = area.column(2, 3, gap);
  if (show_invitation(ui, last, context.invitation, context.match))
    context.app->open(invitation_screen(*context.app, context));
  show_lobby_chat(ui, last, context);
}

}  // namespace

void show_start_button(Ui& ui, Rect area, float width, Match& match) {
  const std::string key = ui.keymap.label("Space", Control::start);
  const ButtonStyle start{.tone = Tone::primary, .preferred = true, .key = key, .size = text_size::large};
  if (!match.is_host()) {
    show_ready_buttons(ui, area, match, key);
  } else if (button(ui, area.cut_right(width), ui.tr("Start"), start)) {
    match.start();
  }
}

void show_lobby(Ui& ui, MatchContext& context) {
  if (context.is_projector() && !context.arranging) {
    show_projector_lobby(ui, context);
    return;
  }
  Rect area = content_area(ui.canvas);
  Rect header = area.cut_top(compact_row_height, gap);
  show_cup_choice(ui, header, context);
  ui.canvas.text(context.is_networked() ? context.match.server_name() : ui.tr("Play here"), header,
                 {text_size::heading, palette::text, Align::left, true});
  show_game_cards(ui, area.cut_top(game_cards_height, gap), context);
  const Rect buttons = area.cut_bottom(button_height, gap);
  context.is_networked() ? show_networked_columns(ui, area, context) : show_local_columns(ui, area, context);
  show_lobby_buttons(ui, buttons, context);
}

bool handle_in_lobby(const InputEvent& event, MatchContext& context) {
  if (!event.is_fresh_press()) return false;
  Match& match = context.match;
  const Lineup& lineup = match.lineup();
  if (event.device != keyboard && lineup.is_free(pad_layout(event.device)) && !is_direction(event.key)) {
    add_local_player(context, pad_layout(event.device));
    return true;
  }
  if (event.presses("Space") || event.presses_start()) {
    match.is_host() ? match.start() : match.set_ready(true);
    return true;
  }
  if (nav_of(event) != Nav::none) return false;
  const Controls& controls = context.app->keymap().controls();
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
  if (joining) add_local_player(context, joining->layout);
  return joining.has_value();
}

}  // namespace interlace
