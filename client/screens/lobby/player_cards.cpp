#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/settings/remembered.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float player_card_height = 136;
constexpr float player_name_height = 30;
constexpr float roomy_empty_card_height = 100;
constexpr float add_button_height = 28;

/// In two lines if there is room for them, or else in one.
void draw_card_keys(Ui& ui, const Rect& area, const LocalPlayer& player, const Match& match) {
  constexpr float least_line = 32;
  if (area.h < least_line) return;
  const int lines = area.h < keys_height - gap ? 1 : 2;
  draw_keys(ui, {area.x, area.y, area.w, std::min(area.h, real(lines) * keys_height / 2)}, player.layout,
            match.view().rules, {}, lines);
}

void show_player_card(Ui& ui, const Rect& area, const LocalPlayer& player, Match& match, NameFields& names) {
  const SeatView* seat = match.view().find(player.seat);
  if (seat == nullptr) return;
  ui.canvas.rounded(area, panel_radius, mixed(palette::panel, seat_color(player.seat), 0.1F));
  ui.canvas.frame(area, panel_radius, 2, faded(seat_color(player.seat), 0.8F));
  Rect rest = area.inset(10, area.h < player_card_height ? 5 : 10);
  Rect line = rest.cut_top(std::min(rest.h, player_name_height), 2);
  draw_badge(ui.canvas, line.cut_left(26, small_gap), player.seat);
  const Rect remove = line.cut_right(28, tight_gap);
  const Rect ready = line.cut_right(74, small_gap);
  names.show(ui, line, player, *seat);
  const ButtonStyle mark{.tone = seat->ready ? Tone::done : Tone::plain,
                         .enabled = match.may(Right::ready),
                         .icon = seat->ready ? std::optional{Sprite::check} : std::nullopt,
                         .id = fmt::format("ready {}", player.seat),
                         .size = text_size::note};
  if (button(ui, ready, ui.tr("Ready"), mark)) match.send(Ready{player.seat, !seat->ready});
  const bool stands =
      button(ui, remove, "",
             {.icon = Sprite::cross, .id = fmt::format("stand {}", player.seat), .size = text_size::caption});
  if (stands) match.send(Stand{player.seat});
  draw_card_keys(ui, rest, player, match);
}

/// One that means nothing else in the lobby, and that a laptop has if there is such a one.
std::string joining_key(const Keymap& keymap, Layout layout) {
  const Keys& keys = keymap.controls().keys({layout, layout == Layout::arrows ? Control::drop : Control::cw});
  return keys.empty() ? "" : keymap.label(keys.back());
}

void show_empty_card(Ui& ui, const Rect& area, const App& app, Match& match) {
  const Translator& tr = ui.tr;
  const auto layout = match.lineup().next_free();
  const Ui::Hit hit = ui.item("add player", area, {});
  ui.canvas.rounded(area, panel_radius, faded(hit.focused ? palette::control_lit : palette::panel, 0.85F));
  ui.canvas.frame(area, panel_radius, hit.focused ? 2 : 1, hit.focused ? palette::white : palette::edge);
  if (hit.activated && layout) add_local_player(app, match, *layout);
  const bool has_plus = area.h >= roomy_empty_card_height;
  const bool has_hint = area.h >= 2 * add_button_height;
  const float height = (has_plus ? label_height + small_gap : 0) + (has_hint ? 2.F : 1.F) * label_height;
  Rect rest = area.centred(area.w - 2 * wide_gap, height);
  if (has_plus) ui.canvas.sprite(Sprite::plus, rest.cut_top(label_height, small_gap), palette::accent);
  ui.canvas.text(tr("Add a player here"), rest.cut_top(label_height),
                 {text_size::body, palette::text, Align::centre, true});
  if (!has_hint) return;
  ui.canvas.text(joining_hint(ui, match), rest, {text_size::note, palette::dim, Align::centre});
}

}  // namespace

std::string joining_hint(const Ui& ui, const Match& match) {
  const auto layout = match.lineup().next_free();
  const std::string key = layout ? joining_key(ui.keymap, *layout) : "";
  return key.empty() ? ui.tr("Press a button on a gamepad")
                     : ui.tr("Press {}, or a button on a gamepad", key);
}

void add_local_player(const App& app, Match& match, Layout layout) {
  const auto& players = match.lineup().players();
  std::string name = name_at(app.settings(), layout);
  if (std::ranges::find(players, name, &LocalPlayer::name) != players.end()) name.clear();
  match.add_player(layout, name);
}

void show_player_cards(Ui& ui, Rect area, int columns, const App& app, Match& match, NameFields& names) {
  const std::vector<LocalPlayer> players = match.lineup().players();
  const int count = static_cast<int>(players.size());
  const int rows = (count + columns - 1) / columns;
  const bool may_add = match.may(Right::sit);
  const float room = area.h + small_gap - (may_add ? add_button_height + small_gap : 0);
  const float height = std::min(player_card_height, room / real(std::max(1, rows)) - small_gap);
  Rect line;
  for (int index = 0; index < count; ++index) {
    if (index % columns == 0) line = area.cut_top(height, small_gap);
    show_player_card(ui, line.column(index % columns, columns, gap), players[index], match, names);
  }
  if (may_add) show_empty_card(ui, area, app, match);
}

}  // namespace interlace
