#include "client/languages/labels.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/screens/pictures.hpp"
#include "client/screens/stage_brief.hpp"
#include "client/ui/page.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr float least_how_to_play_height = 200;
constexpr float large_invitation_width = 500;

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

/// Of the games that need saying.
std::string aim_of(const Translator& tr, const Rules& rules) {
  if (rules.stage) return text_of(tr, rules.stage->title);
  if (has_teams(rules)) return tr("Two teams. Push the gold crates onto your own ground.");
  return has_crates(rules) ? tr("Push each crate into its dock, and clear rows to win lives back.") : "";
}

void show_lobby_buttons(Ui& ui, Rect area, MatchContext& context) {
  const Translator& tr = ui.tr;
  Match& match = context.match;
  const bool starts = match.is_host() && !match.view().seats.empty();
  if (button(ui, area.cut_left(button_width, gap), tr("Leave"), {.icon = Sprite::back, .id = "leave"}))
    context.leave();
  if (button(ui, area.cut_left(button_width, gap), tr("Settings"),
             {.preferred = !starts && !match.is_seated()})) {
    context.app->open(settings_screen(*context.app, context.owners()));
  }
  if (context.is_networked()) show_host_button(ui, area.cut_left(wide_button_width, gap), context);
  const ButtonStyle start{.tone = Tone::primary, .preferred = true, .key = "Space", .size = text_size::large};
  if (starts) {
    if (button(ui, area.cut_right(main_button_width), tr("Start"), start)) match.start();
  } else if (match.is_seated()) {
    show_ready_buttons(ui, area, match, "Space");
  } else {
    ui.canvas.text(tr("Waiting for the players to start"), area,
                   {text_size::large, palette::dim, Align::right});
  }
  // Leaving is a step away, since it may end the game for everyone.
  if (ui.take(Nav::back)) ui.focus.move_to("leave");
}

/// What a projector shows while people arrive.
void show_watchers_lobby(Ui& ui, Rect area, MatchContext& context) {
  show_large_invitation(ui, area.cut_left(large_invitation_width, gap), context.invitation, context.match);
  const Rect foot = area.cut_bottom(player_cards_height(context.match.lineup()), gap);
  show_everyone(ui, area.column(0, 2, gap), context);
  show_rules(ui, area.column(1, 2, gap), context);
  show_lobby_chat(ui, foot.column(0, 2, gap), context);
  show_player_cards(ui, foot.column(1, 2, gap), context);
}

void show_players_lobby(Ui& ui, Rect area, MatchContext& context) {
  show_player_cards(ui, area.cut_top(player_cards_height(context.match.lineup()), gap), context);
  show_everyone(ui, area.column(0, 3, gap), context);
  show_rules(ui, area.column(1, 3, gap), context);
  Rect column = area.column(2, 3, gap);
  if (!context.is_networked()) {
    draw_stage_brief(ui, column, context.match.view());
    if (column.h >= least_how_to_play_height) draw_how_to_play(ui, column);
    return;
  }
  if (show_invitation(ui, column, context.invitation, context.match))
    context.app->open(invitation_screen(*context.app, context));
  show_lobby_chat(ui, column, context);
}

}  // namespace

void show_lobby(Ui& ui, MatchContext& context) {
  const Match& match = context.match;
  Rect area = content_area(ui.canvas);
  Rect header = area.cut_top(row_height, gap);
  const std::string summary = fmt::format("{} · {} × {}", label_of(ui.tr, match.view().rules.mode),
                                          match.view().board.width(), match.view().board.height());
  ui.canvas.text(summary, header.cut_right(200), {text_size::body, palette::dim, Align::right});
  if (const std::string aim = aim_of(ui.tr, match.view().rules); !aim.empty())
    ui.canvas.text(aim, header.cut_right(560, gap), {text_size::body, palette::accent, Align::right});
  ui.canvas.text(context.is_networked() ? match.server_name() : ui.tr("Play here"), header,
                 {text_size::heading, palette::text, Align::left, true});

  const Rect buttons = area.cut_bottom(main_button_height, wide_gap);
  if (context.is_networked() && !match.is_seated()) {
    show_watchers_lobby(ui, area, context);
  } else {
    show_players_lobby(ui, area, context);
  }
  show_lobby_buttons(ui, buttons, context);
}

bool handle_in_lobby(const InputEvent& event, MatchContext& context) {
  if (!event.is_fresh_press()) return false;
  Match& match = context.match;
  const Lineup& lineup = match.lineup();
  if (event.device != keyboard && lineup.is_free(pad_layout(event.device)) &&
      event.key.starts_with("Button")) {
    match.add_player(pad_layout(event.device));
    return true;
  }
  if (event.presses("Space") || event.presses_start()) {
    match.is_host() ? match.start() : match.set_ready(true);
    return true;
  }
  if (nav_of(event) != Nav::none) return false;
  const auto action_in = [&](Layout layout) {
    return device_of(layout) == event.device ? context.app->settings().controls.action(layout, event.key)
                                             : std::nullopt;
  };
  for (const LocalPlayer& player : lineup.players()) {
    const auto action = action_in(player.layout);
    const SeatView* seat = match.view().find(player.seat);
    if (action == Action::hold && seat != nullptr) match.send(Ready{player.seat, !seat->ready});
    if (action) return true;
  }
  for (const Layout layout : every<Layout>()) {
    if (layout == Layout::alone || !action_in(layout) || !lineup.is_free(layout)) continue;
    match.add_player(layout);
    return true;
  }
  return false;
}

}  // namespace interlace
