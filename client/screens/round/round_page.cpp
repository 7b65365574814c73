#include "client/screens/round/round_page.hpp"

#include <algorithm>

#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float side_width = 232;
constexpr float round_chat_height = 168;
constexpr float side_gap = 14;

/// Returns what is left of the column.
Rect draw_local_cards(Ui& ui, Rect column, std::span<const LocalPlayer> players, const Match& match,
                      const Look& look) {
  const View& view = match.view();
  const bool roomy = match.lineup().players().size() <= 4;
  for (const LocalPlayer& player : players) {
    const SeatView* seat = view.find(player.seat);
    if (seat == nullptr) continue;
    const Rect card = column.cut_top(roomy ? roomy_seat_card_height : seat_card_height, 10);
    const Rect rest = draw_seat_card(ui, card, *seat, view, look, roomy);
    if (roomy) draw_keys(ui, rest, player.layout, view.rules);
  }
  return column;
}

void show_round_chat(Ui& ui, Rect area, const Match& match, ChatField& chat) {
  const Rect foot = area.cut_bottom(chat.is_open() ? compact_row_height : label_height, small_gap);
  if (chat.is_open()) {
    chat.show(ui, foot);
  } else {
    ui.canvas.rounded(foot, control_radius, faded(palette::night, 0.85F));
    ui.canvas.text(round_keys_hint(ui, match), foot.inset(tight_gap, 0), {text_size::note, palette::dim});
  }
  const Duration age = chat.is_open() ? 10min : chat_line_time;
  if (match.chat().empty() || ui.now - match.chat().back().at > age || area.h < row_height) return;
  // The harbour behind is too bright to read on.
  const Rect box = area.cut_bottom(std::min(area.h, round_chat_height));
  ui.canvas.rounded(box, control_radius, faded(palette::night, 0.85F));
  draw_chat_lines(ui, box.inset(small_gap, tight_gap), match, age);
}

Rect show_for_players(Ui& ui, const Match& match, const Look& look, BoardScene& scene, ChatField& chat) {
  Rect area = ui.canvas.bounds().inset(10);
  area.cut_top(status_height, wide_gap);
  area.h -= 6;
  const View& view = match.view();
  const std::span players{match.lineup().players()};
  const Rect board = scene.draw(ui.canvas, area.inset(side_width + side_gap, 0), view, look, ui.now).bounds;
  // The columns stand close to the board, so that the eye has not far to go to a preview.
  const std::size_t on_left = (players.size() + 1) / 2;
  const Rect left{board.x - side_gap - side_width, area.y, side_width, area.h};
  const Rect right{board.right() + side_gap, area.y, side_width, area.h};
  show_round_chat(ui, draw_local_cards(ui, left, players.first(on_left), match, look), match, chat);
  Rect rest = draw_local_cards(ui, right, players.subspan(on_left), match, look);
  if (view.hall) {
    const std::string news = hall_news(ui.tr, match);
    const TextStyle style{text_size::large, palette::accent, Align::centre, true};
    const float height = ui.canvas.height_of(news, rest.w - 2 * hud_padding, style) + 2 * hud_padding;
    ui.canvas.paragraph(news, draw_hud_panel(ui.canvas, rest.cut_top(height, 10), look), style);
  }
  draw_stage_brief(ui, rest, view);
  if (view.seats.size() > players.size()) draw_leaderboard(ui, rest, view, look);
  draw_top_bar(ui, view, match.tick(ui.now), look);
  return board;
}

}  // namespace

std::string round_keys_hint(const Ui& ui, const Match& match) {
  const std::string menu = ui.keymap.label("Escape", Control::start);
  if (match.is_networked())
    return ui.tr("{}: menu", menu) + "     " + ui.tr("{}: chat", chat_key(ui.keymap, match.lineup()));
  const std::string pause = ui.tr("{}: pause", menu);
  const std::string restart =
      match.is_solo() ? ui.keymap.label({match.lineup().players().front().layout, Control::restart}) : "";
  return restart.empty() ? pause : pause + "     " + ui.tr("{}: start over", restart);
}

Rect show_round(Ui& ui, const Match& match, Look look, BoardScene& scene, Broadcast& broadcast,
                ChatField& chat, const Invitation& invitation) {
  look.tick = match.tick(ui.now);
  look.fills_screen = true;
  draw_backdrop(ui.canvas, look);
  const bool watching = match.is_projector() || !match.is_seated();
  const Rect board = watching ? show_projector_round(ui, match, look, scene, broadcast, chat, invitation)
                              : show_for_players(ui, match, look, scene, chat);
  if (const auto latency = match.latency()) {
    ui.canvas.text(ping_label(ui.tr, *latency), ui.canvas.bounds().inset(14, 10).cut_top(20),
                   {text_size::caption, palette::faint, Align::right});
  }
  if (const View& view = match.view(); view.countdown > 0) {
    const std::string hint = view.rules.stage ? text_of(ui.tr, view.rules.stage->hint) : "";
    draw_countdown(ui, board, view.countdown, hint.empty() ? text_of(ui.tr, match.game().goal) : hint,
                   match.is_projector());
  }
  if (scene.animating(ui.now)) ui.animate();
  return board;
}

}  // namespace interlace
