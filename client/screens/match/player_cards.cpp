#include "client/draw/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr int cards_across = 4;
constexpr float player_card_height = 136;

int card_count(const Lineup& lineup) {
  return std::min(max_seats_per_client, static_cast<int>(lineup.players().size()) + 1);
}

void show_player_card(Ui& ui, const Rect& area, const LocalPlayer& player, MatchContext& context) {
  Match& match = context.match;
  const SeatView* seat = match.view().find(player.seat);
  if (seat == nullptr) return;
  ui.canvas.rounded(area, panel_radius, mixed(palette::panel, seat_color(player.seat), 0.1F));
  ui.canvas.frame(area, panel_radius, 2, faded(seat_color(player.seat), 0.8F));
  Rect rest = area.inset(10);
  Rect line = rest.cut_top(32, tight_gap);
  draw_badge(ui.canvas, line.cut_left(26, small_gap), player.seat);
  const Rect remove = line.cut_right(28, tight_gap);
  const Rect ready = line.cut_right(74, small_gap);
  show_name_field(ui, line, player, *seat, context);
  const ButtonStyle mark{.tone = seat->ready ? Tone::done : Tone::plain,
                         .icon = seat->ready ? std::optional{Sprite::check} : std::nullopt,
                         .id = fmt::format("ready {}", player.seat),
                         .size = text_size::note};
  if (button(ui, ready, ui.tr("Ready"), mark)) match.send(Ready{player.seat, !seat->ready});
  if (button(
          ui, remove, "",
          {.icon = Sprite::cross, .id = fmt::format("stand {}", player.seat), .size = text_size::caption})) {
    match.send(Stand{player.seat});
  }
  draw_keys(ui, rest, context.app->settings().controls, player.layout, match.view().rules);
}

void show_empty_card(Ui& ui, const Rect& area, MatchContext& context) {
  const Translator& tr = ui.tr;
  const auto layout = context.match.lineup().next_free();
  const Ui::Hit hit = ui.item("add player", area, {});
  ui.canvas.rounded(area, panel_radius, faded(hit.focused ? palette::control_lit : palette::panel, 0.55F));
  ui.canvas.frame(area, panel_radius, hit.focused ? 2 : 1, hit.focused ? palette::white : palette::edge);
  if (hit.activated && layout) context.match.add_player(*layout);
  Rect rest = area.inset(16, 14);
  ui.canvas.sprite(Sprite::plus, rest.cut_top(label_height, small_gap), palette::accent);
  ui.canvas.text(tr("Add a player here"), rest.cut_top(26, tight_gap),
                 {text_size::body, palette::text, Align::centre, true});
  std::string hint = tr("Press a button on a gamepad");
  if (layout) {
    const Action action = layout == Layout::arrows ? Action::drop : Action::cw;
    hint = tr("Press {}, or a button on a gamepad",
              key_label(context.app->settings().controls.key({*layout, action})));
  }
  ui.canvas.paragraph(hint, rest, {text_size::note, palette::dim, Align::centre});
}

}  // namespace

float player_cards_height(const Lineup& lineup) {
  return lineup.players().size() > cards_across ? 2 * player_card_height + gap : player_card_height;
}

void show_player_cards(Ui& ui, Rect area, MatchContext& context) {
  const std::vector<LocalPlayer> players = context.match.lineup().players();
  const int count = card_count(context.match.lineup());
  if (players.empty()) {
    show_empty_card(ui, area, context);
    return;
  }
  // With exactly one row of players the empty card squeezes in beside them, rather than take a row.
  const bool squeezed = players.size() == cards_across;
  if (squeezed) {
    const auto layout = context.match.lineup().next_free();
    if (button(ui, area.cut_right(44, gap), "", {.icon = Sprite::plus, .id = "add player"}) && layout) {
      context.match.add_player(*layout);
    }
  }
  Rect line;
  for (int index = 0; index < (squeezed ? cards_across : count); ++index) {
    if (index % cards_across == 0) line = area.cut_top(player_card_height, gap);
    const Rect card = line.column(index % cards_across, cards_across, gap);
    index < std::ssize(players) ? show_player_card(ui, card, players[index], context)
                                : show_empty_card(ui, card, context);
  }
}

}  // namespace interlace
