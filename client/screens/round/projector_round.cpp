#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/room_scores.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/screens/round/round_page.hpp"

// A round on the room's screen. The board comes first, and the rest stands wherever that leaves most for it.

namespace interlace {
namespace {

constexpr float room_header_height = 60;
constexpr float room_column_width = 316;
constexpr float room_strip_height = 128;
constexpr float large_join_height = 290;
constexpr float small_room_line = 27;
constexpr float large_room_line = 38;
constexpr float least_card_width = 190;
constexpr float board_rim = 5;
constexpr float address_height = 34;

struct RoomLayout {
  Rect board;
  Rect scores;
  Rect feed;
  Rect join;
  Rect cards;
  float line = small_room_line;
};

int pad_cards_across(float width, int cards) {
  return std::clamp(static_cast<int>(width / least_card_width), 1, std::max(1, cards));
}

float height_of_cards(float width, int cards) {
  const int across = pad_cards_across(width, cards);
  return real((cards + across - 1) / across) * (seat_card_height + small_gap);
}

/// A narrow board has a wing on each side.
RoomLayout with_wings(Rect area, float wing, const View& view, int cards, bool invites) {
  RoomLayout layout;
  Rect left = area.cut_left(wing, wide_gap);
  layout.feed = area.cut_right(wing, wide_gap);
  layout.board = area;
  layout.cards = left.cut_bottom(height_of_cards(wing, cards));
  if (wing >= 380 && room_scores_height(view, large_room_line) <= left.h) layout.line = large_room_line;
  layout.scores = left.cut_top(std::min(left.h, room_scores_height(view, layout.line)), gap);
  if (invites)
    layout.join = (left.h >= large_join_height ? left : layout.feed).cut_bottom(large_join_height, gap);
  return layout;
}

/// The scores go below the board if it leaves them room, and otherwise beside it.
RoomLayout with_column(Rect area, const View& view, int cards, bool invites, float scale) {
  RoomLayout layout;
  layout.feed = area.cut_right(room_column_width, gap);
  layout.cards = area.cut_bottom(height_of_cards(area.w, cards));
  const float spare =
      area.h - frame_whole(view.board, area.inset(board_rim), scale).bounds.h - 2 * board_rim - gap;
  const float all_scores = room_scores_height(view, small_room_line);
  if (spare >= room_strip_height) {
    layout.scores = area.cut_bottom(std::min(spare, all_scores), gap);
  } else {
    layout.scores = layout.feed.cut_top(std::min(all_scores, 9 * small_room_line + 2 * hud_padding), gap);
  }
  if (invites) layout.join = layout.feed.cut_bottom(layout.feed.h > 420 ? 236 : 190, gap);
  layout.board = area;
  return layout;
}

RoomLayout with_strip(Rect area, int cards, bool invites) {
  RoomLayout layout;
  layout.scores = area.cut_bottom(room_strip_height, gap);
  layout.cards = area.cut_bottom(height_of_cards(area.w, cards));
  layout.board = area;
  if (invites) layout.join = layout.scores.cut_right(330, small_gap);
  layout.feed = layout.scores.cut_right(296, small_gap);
  return layout;
}

RoomLayout room_layout(const Rect& area, const View& view, int cards, bool invites, float scale) {
  const float wing =
      std::min(440.F, (area.w - frame_whole(view.board, area, scale).bounds.w) / 2 - wide_gap - 6);
  if (wing >= 280 && height_of_cards(wing, cards) < 0.8F * area.h)
    return with_wings(area, wing, view, cards, invites);
  const RoomLayout beside = with_column(area, view, cards, invites, scale);
  const RoomLayout below = with_strip(area, cards, invites);
  const auto cell_in = [&](const RoomLayout& it) {
    return frame_whole(view.board, it.board.inset(board_rim), scale).viewports.front().cell;
  };
  return cell_in(below) > 1.1F * cell_in(beside) ? below : beside;
}

/// A phone's browser needs neither the scheme nor the last slash.
std::string address_to_type(const Invitation& invitation) {
  std::string address = invitation.headline();
  if (address.starts_with("http://")) address.erase(0, std::string_view{"http://"}.size());
  if (address.ends_with('/')) address.pop_back();
  return address;
}

void draw_way_in(Ui& ui, const Rect& area, const Invitation& invitation, const Look& look) {
  Rect rest = draw_hud_panel(ui.canvas, area, look);
  const auto& code = invitation.code();
  const bool is_low = area.h <= room_strip_height;
  if (code && is_low) draw_qr_code(ui.canvas, rest.cut_left(rest.h, small_gap).inset(-5), *code);
  if (is_low || !code) rest = rest.centred(rest.w, 2 * address_height);
  // A long address takes two lines, rather than become too small.
  const std::string address = address_to_type(invitation);
  const TextStyle style{text_size::heading, palette::accent, Align::centre, true};
  if (ui.canvas.width_of(address, style) * 0.7F <= rest.w) {
    ui.canvas.text(address, rest.cut_bottom(address_height), style);
  } else {
    ui.canvas.paragraph(address, rest.cut_bottom(46),
                        {text_size::body, palette::accent, Align::centre, true});
  }
  if (code && !is_low)
    draw_qr_code(ui.canvas, rest.cut_left(std::min(rest.h, 0.62F * rest.w), small_gap), *code);
  const TextStyle words{is_low ? text_size::large : text_size::heading, palette::text, Align::centre, true};
  const std::string call = code ? ui.tr("Scan to join") : ui.tr("Join");
  ui.canvas.paragraph(call, rest.centred(rest.w, std::min(rest.h, ui.canvas.height_of(call, rest.w, words))),
                      words);
}

void draw_feed(Ui& ui, Rect area, float line, const Match& match, const Look& look, const Ticker& ticker,
               ChatField& chat) {
  const bool has_chat = !match.chat().empty() && ui.now - match.chat().back().at < chat_line_time;
  area = draw_hud_panel(ui.canvas, area, look);
  if (ticker.empty() && !has_chat && !chat.is_open()) {
    const TextStyle style{line > small_room_line ? text_size::heading : text_size::large, palette::dim,
                          Align::centre};
    const std::string goal = text_of(ui.tr, match.game().goal);
    ui.canvas.paragraph(
        goal, area.centred(area.w, std::min(area.h, ui.canvas.height_of(goal, area.w, style))), style);
  }
  if (chat.is_open()) chat.show(ui, area.cut_bottom(compact_row_height, tight_gap));
  if (has_chat)
    draw_chat_lines(ui, area.cut_bottom(std::min(area.h, 2 * small_room_line)), match, chat_line_time);
  if (ticker.draw(ui.canvas, area.inset(0, -0.5F), line, match.view(), look, ui.now)) ui.animate();
}

void draw_pad_cards(Ui& ui, const Rect& area, const Match& match, const Look& look) {
  const auto& players = match.lineup().players();
  const int count = static_cast<int>(players.size());
  const int across = pad_cards_across(area.w, count);
  const Rect all = area.centred(std::min(area.w, real(across) * 260), area.h);
  for (int index = 0; index < count; ++index) {
    const SeatView* seat = match.view().find(players[index].seat);
    if (seat == nullptr) continue;
    const int row = index / across;
    const Rect column = all.column(index % across, across, small_gap);
    const float top = column.y + small_gap + real(row) * (seat_card_height + small_gap);
    draw_seat_card(ui, {column.x, top, column.w, seat_card_height}, *seat, match.view(), look, false);
  }
}

void draw_room_header(Ui& ui, Rect area, const Match& match) {
  const View& view = match.view();
  Rect title = area.cut_left(190, small_gap);
  const Rect hint = area.cut_right(190, small_gap);
  if (view.cup)
    ui.canvas.text(cup_round_label(ui.tr, *view.cup), title.cut_bottom(32),
                   {text_size::heading, palette::accent, Align::left, true});
  ui.canvas.text(text_of(ui.tr, match.game().name), title,
                 {view.cup ? text_size::large : text_size::heading, palette::dim, Align::left, true});
  draw_status(ui, area, view, match.tick(ui.now));
  ui.canvas.text(round_keys_hint(ui, match), hint, {text_size::caption, palette::faint, Align::right});
}

}  // namespace

Rect show_projector_round(Ui& ui, const Match& match, Look look, BoardScene& scene, ChatField& chat,
                          const Invitation& invitation) {
  const View& view = match.view();

  look.projected = true;
  Rect area = ui.canvas.bounds().inset(10, 8);
  draw_room_header(ui, area.cut_top(room_header_height, tight_gap), match);
  RoomLayout layout = room_layout(area, view, static_cast<int>(match.lineup().players().size()),
                                  match.is_networked(), ui.canvas.scale());
  draw_room_scores(ui, layout.scores, layout.line, view, look);
  if (layout.feed.h > 2 * room_strip_height) draw_stage_brief(ui, layout.feed, view);
  draw_feed(ui, layout.feed, layout.line, match, look, scene.ticker(), chat);
  if (match.is_networked()) draw_way_in(ui, layout.join, invitation, look);
  draw_pad_cards(ui, layout.cards, match, look);
  return scene.draw(ui.canvas, layout.board.inset(board_rim), view, look, ui.now).bounds;
}

}  // namespace interlace
