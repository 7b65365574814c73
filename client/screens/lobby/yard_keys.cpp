#include <algorithm>
#include <array>
#include <string>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"

// Under the yard: the keys that move each piece in it, and how one more sits down.

namespace interlace {
namespace {

constexpr std::array yard_actions{Action::left, Action::right, Action::down, Action::up, Action::cw};
constexpr float widest_yard_key = 62;
constexpr float yard_badge_side = 22;
constexpr std::size_t most_key_groups = 4;

/// A laptop lacks the first key for lifting.
std::string yard_key_label(const Keymap& keymap, Layout layout, Action action) {
  const Keys& keys = keymap.controls().keys({layout, control_of(action)});
  if (keys.empty()) return {};
  return keymap.label(keys.front() == "PageUp" ? keys.back() : keys.front(), device_of(layout));
}

void draw_yard_keys_of(Ui& ui, Rect area, const LocalPlayer& player, bool has_captions) {
  draw_badge(ui.canvas, area.cut_left(yard_badge_side, tight_gap), player.seat);
  for (std::size_t index = 0; index < yard_actions.size(); ++index) {
    Rect cell = area.column(static_cast<int>(index), yard_actions.size(), 2);
    if (has_captions) {
      ui.canvas.text(label_of(ui.tr, yard_actions[index]), cell.cut_top(icon_size),
                     {text_size::caption, palette::dim, Align::centre});
    }
    draw_keycap(ui.canvas, cell.centred(std::min(cell.w, row_height), label_height),
                yard_key_label(ui.keymap, player.layout, yard_actions[index]));
  }
}

}  // namespace

void draw_yard_keys(Ui& ui, const Rect& area, const Match& match) {
  const auto& players = match.lineup().players();
  const std::size_t count = std::min(players.size(), most_key_groups);
  draw_slab(ui.canvas, area, control_radius, palette::panel);
  Rect rest = area.inset(gap, tight_gap).moved({0, -1});
  const float roomy = yard_badge_side + widest_yard_key * yard_actions.size();
  const float width = std::min(roomy, (rest.w + wide_gap) / real(std::max<std::size_t>(count, 1)) - wide_gap);
  for (std::size_t index = 0; index < count; ++index)
    draw_yard_keys_of(ui, rest.cut_left(width, wide_gap), players[index], width >= roomy);
  if (!match.may(Right::sit) || rest.w < roomy) return;
  ui.canvas.text(ui.tr("Add a player here"), rest.cut_top(rest.h / 2),
                 {text_size::note, palette::text, Align::right, true});
  ui.canvas.text(joining_hint(ui, match), rest, {text_size::note, palette::dim, Align::right});
}

}  // namespace interlace
